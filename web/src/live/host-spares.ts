// This module keeps the host's end of one phone's spare connections, on which it comes back with no
// scan.

import { type Address, type PairingCode, writeCode } from "./pairing-code";
import type { PeerChannel } from "./peer-channel";

const SPARES = 6;

interface Spare {
  channel: PeerChannel;
  /** The phone has sent this. It is applied only when the phone is lost. */
  answer?: PairingCode;
  listening: boolean;
}

export class HostSpares {
  private spares: Spare[] = [];
  private offeringOver?: PeerChannel;

  constructor(private readonly newChannel: () => PeerChannel) {}

  /** This is true while the phone has a spare that it could call. */
  get anyAgreed(): boolean {
    return this.spares.some(({ answer }) => answer);
  }

  /** Offer spares over the connection in use, until there are enough that have never listened. */
  async refill(over: PeerChannel): Promise<void> {
    if (this.offeringOver === over) return;
    this.offeringOver = over;
    while (over.alive && this.spares.filter(({ listening }) => !listening).length < SPARES) {
      const channel = this.newChannel();
      // With no network for a spare, the connection in use is about to be lost too.
      const code = await channel.offer().catch(() => undefined);
      if (!code || !over.alive) {
        channel.close();
        break;
      }
      this.spares.push({ channel, listening: false });
      over.sendControl({ type: "spare", code: writeCode(code) });
    }
    if (this.offeringOver === over) this.offeringOver = undefined;
  }

  /**
   * Keep the phone's answer, and tell it which spares now stand. A spare that has listened must
   * knock for as long as it lives, so each new one takes the place of one of those.
   */
  agree(answer: PairingCode, over: PeerChannel): void {
    const spare = this.spares.find(({ channel }) => channel.id === answer.id);
    if (!spare || spare.answer) return;
    spare.answer = answer;
    const agreed = () => this.spares.filter((each) => each.answer);
    if (agreed().length > SPARES) {
      const oldest = this.spares.find(({ listening }) => listening);
      this.drop((each) => each === oldest);
    }
    over.sendControl({ type: "ready", spares: agreed().map(({ channel }) => channel.id) });
  }

  /**
   * Apply the answers, so that the phone's call is taken. Firefox gives up for good on a connection
   * that has no address to try, so each knocks at those that were scanned. The answer's own are
   * never used, so that a message cannot make the host send to any.
   */
  listen(scanned: Address[]): void {
    for (const spare of this.spares) {
      if (!spare.answer || spare.listening) continue;
      spare.listening = true;
      spare.channel
        .accept({ ...spare.answer, addresses: scanned })
        .catch(() => this.drop((each) => each === spare));
    }
  }

  /** Give up the spare that the phone has come back on, and close those that it no longer has. */
  keepOnly(kept: number[], inUse: PeerChannel): void {
    this.spares = this.spares.filter(({ channel }) => channel !== inUse);
    this.drop(({ channel }) => !kept.includes(channel.id));
  }

  dropClosed(): void {
    this.drop(({ channel }) => channel.isClosed);
  }

  closeAll(): void {
    this.drop(() => true);
  }

  private drop(isUnwanted: (spare: Spare) => boolean): void {
    const unwanted = this.spares.filter(isUnwanted);
    this.spares = this.spares.filter((spare) => !unwanted.includes(spare));
    for (const { channel } of unwanted) channel.close();
  }
}
