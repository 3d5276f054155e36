// This module sets up one WebRTC connection from pairing codes alone. No server is asked for
// anything.

import { NO_NETWORK } from "./advice";
import { type ConnectionRecord, lastOffered, type PairingLog } from "./connection-log";
import { type Address, isIpv4, type PairingCode, PairingError } from "./pairing-code";
import { asPassive, type Role, readDescription, rebuildDescription } from "./session-description";

const RETRY_MS = 3000;
/** Each retry lengthens the remote description for good, so after this many they slow down. */
const QUICK_RETRIES = 40;
/** Firefox checks an address for about 12 s, and closes the connection if it then has no other. */
const SLOW_RETRY_MS = 10_000;
const GATHER_MS = 8000;
/** Some browsers never say that they have found the last address. */
const LAST_ADDRESS_MS = 1000;

/** Chrome is rolling out a ban on editing one's own description. This is true once it has said so. */
let refusesEdits = false;

const DAY_MS = 24 * 60 * 60 * 1000;

let certificate: RTCCertificate | undefined;

/** Return the certificate that all the connections in this device's codes share. */
export async function pairingCertificate(): Promise<RTCCertificate> {
  if (!certificate || certificate.expires < Date.now() + DAY_MS) {
    const algorithm = { name: "ECDSA", namedCurve: "P-256" };
    certificate = await RTCPeerConnection.generateCertificate(algorithm);
  }
  return certificate;
}

export class Connection {
  private readonly rtc: RTCPeerConnection;
  readonly channel: RTCDataChannel;
  protected readonly record: ConnectionRecord;
  private prepared?: { offer: PairingCode; answer: RTCSessionDescriptionInit; isEdited: boolean };
  private ownAddresses: Address[] = [];
  private remoteAddresses: Address[] = [];
  private retries = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: number,
    readonly log: PairingLog,
    shared?: RTCCertificate,
  ) {
    this.rtc = new RTCPeerConnection({ iceServers: [], certificates: shared ? [shared] : [] });
    this.channel = this.rtc.createDataChannel("table", { negotiated: true, id: 0 });
    this.record = log.newRecord();
  }

  /** Make an offer, which is the host's first step. */
  async offer(): Promise<PairingCode> {
    return this.listen("offer", await this.rtc.createOffer());
  }

  /** Take the phone's answer, and try its addresses. */
  async accept(answer: PairingCode): Promise<void> {
    await this.setRemote(answer, "passive");
    this.log.trying(this.record);
    this.tryAddresses();
  }

  /**
   * Prepare the phone's answer. This touches no network, so it keeps through any sleep.
   *
   * The phone is passive in the handshake: one that it began would back off for as long as the
   * second scan took. A browser writes a passive answer only to an active offer, which an old
   * WebKit refuses, so the phone edits its answer wherever it may.
   */
  async prepare(offer: PairingCode): Promise<PairingCode> {
    const isEdited = !refusesEdits;
    await this.setRemote(offer, isEdited ? "actpass" : "active");
    const answer = asPassive(await this.rtc.createAnswer());
    this.prepared = { offer, answer, isEdited };
    return { kind: "answer", id: this.id, ...readDescription(answer), addresses: [] };
  }

  /** Call the host with the prepared answer, on whatever network the phone is on by now. */
  async call(): Promise<PairingCode> {
    if (!this.prepared) throw new Error("No answer has been prepared.");
    this.log.trying(this.record);
    try {
      const listening = this.listen("answer", this.prepared.answer);
      this.tryAddresses();
      const code = await listening;
      this.tryAddresses(); // This device's own addresses are known only now.
      return code;
    } catch (error) {
      if (!this.prepared.isEdited || (error as Error).name !== "InvalidModificationError")
        throw error;
      // A scan always comes before any spare, so the host has not yet been given this answer.
      refusesEdits = true;
      await this.prepare(this.prepared.offer);
      return this.call();
    }
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.rtc.close();
  }

  protected noteStatistics(): void {
    this.rtc.getStats().then(
      (report) => this.record.addStatistics(report),
      () => {}, // A closed connection has none.
    );
  }

  private async setRemote(code: PairingCode, role: Role): Promise<void> {
    this.remoteAddresses = code.addresses;
    this.record.theirs = code.addresses;
    await this.rtc.setRemoteDescription(rebuildDescription(code, role));
  }

  /** Gather this device's addresses, and return the code that holds them. */
  private async listen(
    kind: PairingCode["kind"],
    local: RTCSessionDescriptionInit,
  ): Promise<PairingCode> {
    const addresses: Address[] = [];
    const gathered = new Promise<void>((resolve) => {
      setTimeout(resolve, GATHER_MS);
      this.rtc.onicecandidate = ({ candidate }) => {
        if (!candidate) return resolve();
        const [, , protocol, , host, port] = candidate.candidate.toLowerCase().split(" ");
        if (protocol !== "udp" || !host) return;
        addresses.push({ host, port: Number(port) });
        setTimeout(resolve, LAST_ADDRESS_MS);
      };
    });
    await this.rtc.setLocalDescription(local);
    this.ownAddresses = addresses;
    await gathered;
    this.record.ours = addresses;
    lastOffered.addresses = addresses;
    if (!addresses.length) throw new PairingError(NO_NETWORK);
    return { kind, id: this.id, ...readDescription(local), addresses };
  }

  /**
   * Try the other side's addresses until one connects. A browser gives up on an address sooner than
   * people scan, but tries one that looks new.
   */
  private tryAddresses(): void {
    clearTimeout(this.retryTimer);
    if (this.channel.readyState !== "connecting") return;
    this.noteStatistics();
    this.addressesToTry().forEach(({ host, port }, index) => {
      const foundation = this.retries * 100 + index + 1;
      const candidate = `candidate:${foundation} 1 udp ${2122260223 - index} ${host} ${port} typ host`;
      // One that this device has no route to is no reason to leave the others untried.
      this.rtc.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    });
    const wait = this.retries++ < QUICK_RETRIES ? RETRY_MS : SLOW_RETRY_MS;
    this.retryTimer = setTimeout(() => this.tryAddresses(), wait);
  }

  /**
   * Firefox closes a connection that has had nothing to check for 5 s, and a hidden address is
   * nothing until its device answers to the name. So a connection that knows no other checks its
   * own socket too, which can never succeed.
   */
  private addressesToTry(): Address[] {
    if (this.remoteAddresses.some(({ host }) => isIpv4(host))) return this.remoteAddresses;
    return [...this.remoteAddresses, ...this.ownAddresses.slice(0, 1)];
  }
}
