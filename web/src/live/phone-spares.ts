// This module keeps a phone's spare connections, and calls the host on them when it is cut off.

import { onNetworkChange } from "./connectivity";
import { isMdnsName, type PairingCode, writeCode } from "./pairing-code";
import type { PeerChannel } from "./peer-channel";

const MOST_SPARES = 16;
/**
 * A spare that has been called stays on the network of that moment, and they are few. So the first
 * are called after these waits, and the rest only when the network may have changed.
 */
const WAITS_MS = [0, 10_000, 30_000];
const LEAST_WAIT_MS = 10_000;

export class PhoneSpares {
  private preparing: PeerChannel[] = [];
  private ready: PeerChannel[] = [];
  private calling: PeerChannel[] = [];
  private stopCalling = () => {};

  /** `scanned` is the host's code, which has the addresses that it gave with its camera open. */
  constructor(
    private readonly scanned: PairingCode,
    private readonly newChannel: (id: number) => PeerChannel,
  ) {}

  get readyIds(): number[] {
    this.dropClosed();
    return this.ready.map(({ id }) => id);
  }

  /** This is true while a spare is calling the host, or is left to call it on. */
  get anyLeft(): boolean {
    this.dropClosed();
    return this.ready.length + this.calling.length > 0;
  }

  /** Answer the host's offer of a spare. */
  prepare(offer: PairingCode, over: PeerChannel): void {
    if (this.preparing.length + this.ready.length >= MOST_SPARES) return;
    const spare = this.newChannel(offer.id);
    this.preparing.push(spare);
    spare
      .prepare(this.withScannedHosts(offer))
      .then((code) => over.sendControl({ type: "answer", code: writeCode(code) }), console.error);
  }

  /** Take the host's word for which spares stand. */
  confirm(ids: number[]): void {
    const stands = ({ id }: PeerChannel) => ids.includes(id);
    for (const spare of this.ready) if (!stands(spare)) spare.close();
    this.ready = [...this.ready, ...this.preparing].filter(stands);
    this.preparing = this.preparing.filter((spare) => !stands(spare));
  }

  /** Call the host on one spare after another, until `settleOn` or `closeAll`. */
  startCalling(): void {
    let calls = 0;
    let last = Date.now();
    let changed = false;
    const consider = () => {
      this.dropClosed();
      let wait = changed ? LEAST_WAIT_MS : WAITS_MS[calls];
      if (!this.calling.length) wait = 0;
      if (document.hidden || wait === undefined || Date.now() - last < wait) return;
      // A hotspot's own phone may count as offline, so that only holds back the last few spares.
      if (!navigator.onLine && this.ready.length <= WAITS_MS.length) return;
      // The host replaces its oldest spares, so the newest is the surest.
      const spare = this.ready.pop();
      if (!spare) return;
      calls++;
      last = Date.now();
      changed = false;
      this.calling.push(spare);
      spare.call().catch(() => {}); // With no network, the next spare waits for one.
    };
    const timer = setInterval(consider, 1000);
    const stopWatching = onNetworkChange(() => {
      changed = true;
      consider();
    });
    this.stopCalling = () => {
      clearInterval(timer);
      stopWatching();
    };
    consider();
  }

  /** Stop calling, now that a connection has opened. The spares that were never called stay. */
  settleOn(opened?: PeerChannel): void {
    this.stopCalling();
    for (const spare of [...this.preparing, ...this.calling]) if (spare !== opened) spare.close();
    this.preparing = [];
    this.calling = [];
  }

  closeAll(): void {
    this.settleOn();
    for (const spare of this.ready.splice(0)) spare.close();
  }

  private dropClosed(): void {
    this.ready = this.ready.filter(({ isClosed }) => !isClosed);
    this.calling = this.calling.filter(({ isClosed }) => !isClosed);
  }

  /**
   * Add the host's known addresses to an offer. With its camera closed, the host may give only mDNS
   * names, but its ports are good at its old addresses.
   */
  private withScannedHosts(offer: PairingCode): PairingCode {
    const hosts = this.scanned.addresses.map(({ host }) => host).filter((h) => !isMdnsName(h));
    const hidden = offer.addresses.filter(({ host }) => isMdnsName(host));
    const guessed = hidden.flatMap(({ port }) => hosts.map((host) => ({ host, port })));
    return { ...offer, addresses: [...offer.addresses, ...guessed] };
  }
}
