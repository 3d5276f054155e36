// This module sets up one WebRTC connection from pairing codes alone. No server is asked for
// anything.

import { type Address, type PairingCode, PairingError } from "./pairing-code";

const RETRY_MS = 3000;
/** Each retry lengthens the remote description for good, so after this many they slow down. */
const QUICK_RETRIES = 40;
const SLOW_RETRY_MS = 10_000;
const GATHER_MS = 8000;
/** Some browsers never say that they have found the last address. */
const LAST_ADDRESS_MS = 1000;

const NO_NETWORK =
  "This device is on no network. Join the room's Wi-Fi or a phone's hotspot, which needs no " +
  "signal.";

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
  private preparedAnswer?: RTCSessionDescriptionInit;
  private remoteAddresses: Address[] = [];
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: number,
    shared?: RTCCertificate,
  ) {
    this.rtc = new RTCPeerConnection({ iceServers: [], certificates: shared ? [shared] : [] });
    this.channel = this.rtc.createDataChannel("table", { negotiated: true, id: 0 });
  }

  /** Make an offer, which is the host's first step. */
  async offer(): Promise<PairingCode> {
    return this.listen("offer", await this.rtc.createOffer());
  }

  /** Take the phone's answer. If that has no address, the host waits to be called. */
  async accept(answer: PairingCode): Promise<void> {
    await this.setRemote(answer);
    this.tryAddresses(0);
  }

  /** Prepare the phone's answer. This touches no network, so it keeps through any sleep. */
  async prepare(offer: PairingCode): Promise<PairingCode> {
    await this.setRemote(offer);
    this.preparedAnswer = await this.rtc.createAnswer();
    return this.codeFor("answer", this.preparedAnswer, []);
  }

  /** Call the host with the prepared answer, on whatever network the phone is on by now. */
  async call(): Promise<PairingCode> {
    const listening = this.listen("answer", this.preparedAnswer as RTCSessionDescriptionInit);
    this.tryAddresses(0);
    return listening;
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.rtc.close();
  }

  private async setRemote(code: PairingCode): Promise<void> {
    this.remoteAddresses = code.addresses;
    await this.rtc.setRemoteDescription({ type: code.kind, sdp: sessionDescription(code) });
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
    await gathered;
    if (!addresses.length) throw new PairingError(NO_NETWORK);
    return this.codeFor(kind, local, addresses);
  }

  private codeFor(
    kind: PairingCode["kind"],
    local: RTCSessionDescriptionInit,
    addresses: Address[],
  ): PairingCode {
    const field = (name: string) => new RegExp(`a=${name}(\\S+)`).exec(local.sdp ?? "")?.[1] ?? "";
    const fingerprint = field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase();
    const [name, password] = [field("ice-ufrag:"), field("ice-pwd:")];
    return { kind, id: this.id, name, password, fingerprint, addresses };
  }

  /**
   * Try the other side's addresses until one connects. A browser gives up on an address sooner than
   * people scan, but tries one that looks new.
   */
  private tryAddresses(count: number): void {
    if (this.channel.readyState !== "connecting" || !this.remoteAddresses.length) return;
    this.remoteAddresses.forEach(({ host, port }, index) => {
      const foundation = count * 100 + index + 1;
      const candidate = `candidate:${foundation} 1 udp ${2122260223 - index} ${host} ${port} typ host`;
      // One that this device has no route to is no reason to leave the others untried.
      this.rtc.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    });
    const wait = count < QUICK_RETRIES ? RETRY_MS : SLOW_RETRY_MS;
    this.retryTimer = setTimeout(() => this.tryAddresses(count + 1), wait);
  }
}

function sessionDescription({ kind, name, password, fingerprint }: PairingCode): string {
  return [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${name}`,
    `a=ice-pwd:${password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..(?!$)/g, "$&:")}`,
    // The host begins the handshake, which would time out if it began before the second scan.
    `a=setup:${kind === "offer" ? "active" : "passive"}`,
    "a=sctp-port:5000",
    "a=max-message-size:262144",
    "",
  ].join("\r\n");
}
