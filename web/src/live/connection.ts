// One WebRTC connection, set up from pairing codes alone: no server is asked for anything.
import { type Address, type Code, Trouble } from "./pairing-code";

const KNOCK_MS = 3000;
/** Each knock lengthens the remote description for good, so a long wait knocks less often. */
const [EAGER_KNOCKS, SLOW_KNOCK_MS] = [40, 10_000];
const GATHER_MS = 8000;
/** Some browsers never say that they have found the last address. */
const STRAGGLERS_MS = 1000;

const NO_NETWORK =
  "This device is on no network. Join the room's Wi-Fi or a phone's hotspot, which needs no " +
  "signal.";

export class Connection {
  private readonly rtc = new RTCPeerConnection({ iceServers: [] });
  readonly channel = this.rtc.createDataChannel("table", { negotiated: true, id: 0 });
  private held?: RTCSessionDescriptionInit;
  private theirs: Address[] = [];
  private knocking?: ReturnType<typeof setTimeout>;

  constructor(readonly id: number) {}

  /** The host's first step. */
  async offer(): Promise<Code> {
    return this.listen("offer", await this.rtc.createOffer());
  }

  /** The host's second step. An answer with no address leaves it waiting to be called. */
  async accept(answer: Code): Promise<void> {
    await this.hearOf(answer);
    this.knock(0);
  }

  /** The phone's first step. It touches no network, so it keeps through any sleep. */
  async prepare(offer: Code): Promise<Code> {
    await this.hearOf(offer);
    this.held = await this.rtc.createAnswer();
    return this.codeFor("answer", this.held, []);
  }

  /** The phone's second step, on whatever network it is on by then. */
  async call(): Promise<Code> {
    const listening = this.listen("answer", this.held as RTCSessionDescriptionInit);
    this.knock(0);
    return listening;
  }

  close(): void {
    clearTimeout(this.knocking);
    this.rtc.close();
  }

  private async hearOf(code: Code): Promise<void> {
    this.theirs = code.addresses;
    await this.rtc.setRemoteDescription({ type: code.kind, sdp: description(code) });
  }

  private async listen(kind: Code["kind"], local: RTCSessionDescriptionInit): Promise<Code> {
    const addresses: Address[] = [];
    const gathered = new Promise<void>((resolve) => {
      setTimeout(resolve, GATHER_MS);
      this.rtc.onicecandidate = ({ candidate }) => {
        if (!candidate) return resolve();
        const [, , protocol, , host, port] = candidate.candidate.toLowerCase().split(" ");
        if (protocol !== "udp" || !host) return;
        addresses.push({ host, port: Number(port) });
        setTimeout(resolve, STRAGGLERS_MS);
      };
    });
    await this.rtc.setLocalDescription(local);
    await gathered;
    if (!addresses.length) throw new Trouble(NO_NETWORK);
    return this.codeFor(kind, local, addresses);
  }

  private codeFor(
    kind: Code["kind"],
    local: RTCSessionDescriptionInit,
    addresses: Address[],
  ): Code {
    const field = (name: string) => new RegExp(`a=${name}(\\S+)`).exec(local.sdp ?? "")?.[1] ?? "";
    const fingerprint = field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase();
    const [name, password] = [field("ice-ufrag:"), field("ice-pwd:")];
    return { kind, id: this.id, name, password, fingerprint, addresses };
  }

  /** A browser gives up on an address sooner than people scan, but tries one that looks new. */
  private knock(count: number): void {
    if (this.channel.readyState !== "connecting" || !this.theirs.length) return;
    this.theirs.forEach(({ host, port }, index) => {
      const foundation = count * 100 + index + 1;
      const candidate = `candidate:${foundation} 1 udp ${2122260223 - index} ${host} ${port} typ host`;
      // One that this device has no route to is no reason to leave the others untried.
      this.rtc.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    });
    const wait = count < EAGER_KNOCKS ? KNOCK_MS : SLOW_KNOCK_MS;
    this.knocking = setTimeout(() => this.knock(count + 1), wait);
  }
}

function description({ kind, name, password, fingerprint }: Code): string {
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
