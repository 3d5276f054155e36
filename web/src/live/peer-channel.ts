// This module frames what goes over a connection: Python's messages in pieces, pictures, heartbeats
// and the shells' own control messages.

import { type PictureMessage, PictureTransfer } from "../pictures/transfer";
import type { PicturePermit } from "../protocol";
import { Connection } from "./connection";
import type { PairingLog } from "./connection-log";
import {
  addPeer,
  forgetPeer,
  markPeerLost,
  markPeerOverdue,
  queueMessage,
  unreadFrom,
} from "./peers";

/** The two shells send each other these messages, which Python never sees. */
export type ControlMessage =
  | { type: "here"; spares: number[] } // A phone sends this first, with the spares that it has.
  | { type: "spare" | "answer"; code: string }
  | { type: "ready"; spares: number[] } // The host has the answers to these spares.
  | { type: "about"; userAgent: string; version: string } // This is for "Check this table".
  | { type: "bye"; why: string }
  | PictureMessage;

export interface ChannelHandlers {
  onOpen?(channel: PeerChannel): void;
  onControlMessage(channel: PeerChannel, sendControl: ControlMessage): void;
  /** The connection has closed or gone silent. The device may come back on another. */
  onLost(channel: PeerChannel): void;
  /** Either side has hung up for good. `why` is for the player, and may be empty. */
  onEnd(channel: PeerChannel, why: string): void;
}

const MB = 1_000_000;
const LARGEST = { phone: MB, host: 8 * MB };
/** So many messages from one peer may wait for Python. */
const MOST_UNREAD = 500;
/** Together they may be as long as so many of the largest. */
const MOST_LARGEST_UNREAD = 4;
/** A browser refuses to buffer more than 16 MiB. */
const MOST_UNSENT = 12 * MB;
/** One connection may bring only so many pictures, so that none fills the disk. */
const MOST_PICTURES = { host: 20, phone: 500 };
const PIECE = 16_000;
const BEAT_MS = 1500;
const SILENCE_MS = 7000;
const FAREWELL_MS = 10_000;

/** A frame's first byte says which of these it is. */
const [BEAT, CONTROL, PART, LAST, PICTURE] = [0, 1, 2, 3, 4];

const REASONS = new Map([
  ["phone", "A phone was disconnected from the table: it sent more than 1 MB at once."],
  ["host", "A phone was disconnected from the table: the GM's device sent over 8 MB at once."],
  ["flood", "A phone was disconnected from the table: messages came faster than they were read."],
  ["garbled", "A phone was disconnected from the table: what was sent could not be understood."],
]);

/** A `PeerChannel` is a connection that carries whole messages, and notices when it goes silent. */
export class PeerChannel extends Connection {
  isSpare = false;
  private peer = "";
  private closed = false;
  private lastHeard = 0;
  private heartbeatTimer?: ReturnType<typeof setInterval>;
  private readonly decoder = new TextDecoder();
  private readonly pictures: PictureTransfer;
  private partial = { text: "", bytes: 0 };

  constructor(
    id: number,
    log: PairingLog,
    private readonly handlers: ChannelHandlers,
    certificate?: RTCCertificate,
  ) {
    super(id, log, certificate);
    this.pictures = new PictureTransfer(MOST_PICTURES[log.side], {
      note: (sendControl) => this.sendControl(sendControl),
      piece: (bytes) => this.sendFrame(PICTURE, bytes),
      busy: () => this.channel.bufferedAmount > MB,
    });
    this.channel.binaryType = "arraybuffer";
    this.channel.onopen = () => {
      if (this.closed) return;
      this.lastHeard = Date.now();
      this.heartbeatTimer = setInterval(() => this.heartbeat(), BEAT_MS);
      handlers.onOpen?.(this);
    };
    this.channel.onclose = () => this.lose();
    this.channel.onmessage = ({ data }) => this.receive(data);
  }

  get alive(): boolean {
    return this.peer !== "" && !this.closed;
  }

  /** A system that suspends closes its connections, and need not say so with an event. */
  get isClosed(): boolean {
    return this.closed || ["closing", "closed"].includes(this.channel.readyState);
  }

  /** Make this one of Python's peers. */
  introduce(): void {
    this.peer = addPeer(this);
    this.log.using(this.record);
    this.noteStatistics();
    this.sendControl({ type: "about", userAgent: navigator.userAgent, version: TABLE_VERSION });
  }

  /** Tell Python that the other side has plainly not come back since this was lost. */
  markOverdue(): void {
    markPeerOverdue(this.peer);
  }

  send(text: string): void {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length > LARGEST[this.log.side]) this.hangUp(this.log.side);
    else if (this.channel.bufferedAmount + bytes.length > MOST_UNSENT) this.lose();
    for (let at = 0; at < bytes.length && !this.closed; at += PIECE) {
      this.sendFrame(at + PIECE < bytes.length ? PART : LAST, bytes.subarray(at, at + PIECE));
    }
  }

  allow(permit: PicturePermit): void {
    this.pictures.allow(permit);
  }

  sendControl(sendControl: ControlMessage): void {
    this.sendFrame(CONTROL, new TextEncoder().encode(JSON.stringify(sendControl)));
  }

  /** End the connection for good, and tell the other side why. */
  hangUp(why = ""): void {
    this.sendControl({ type: "bye", why });
    this.stop();
    // Closing now would drop what is unsent. The other side closes once it has read it all.
    setTimeout(() => super.close(), FAREWELL_MS);
    this.end(why);
  }

  /** Close the connection without a word to anyone. */
  override close(): void {
    if (!this.closed) super.close();
    this.stop();
    forgetPeer(this.peer);
  }

  private end(why: string): void {
    forgetPeer(this.peer);
    this.handlers.onEnd(this, REASONS.get(why) ?? "");
  }

  private stop(): void {
    this.closed = true;
    this.record.end("closed");
    clearInterval(this.heartbeatTimer);
    this.pictures.stop();
    markPeerLost(this.peer);
  }

  private lose(): void {
    super.close();
    if (this.closed) return;
    this.record.end("lost");
    this.stop();
    this.handlers.onLost(this);
  }

  /**
   * Send a heartbeat, or give up if none has come. A connection's own state can say "connected"
   * long after the other side has gone.
   */
  private heartbeat(): void {
    if (Date.now() - this.lastHeard > SILENCE_MS) this.lose();
    else this.sendFrame(BEAT, new Uint8Array());
  }

  private sendFrame(kind: number, bytes: Uint8Array): void {
    if (this.closed || this.channel.readyState !== "open") return;
    const frame = new Uint8Array(1 + bytes.length);
    frame[0] = kind;
    frame.set(bytes, 1);
    this.channel.send(frame);
  }

  private receive(data: unknown): void {
    if (this.closed) return;
    this.lastHeard = Date.now();
    const frame = new Uint8Array(data instanceof ArrayBuffer ? data : new ArrayBuffer(0));
    const kind = frame[0];
    const body = frame.subarray(1);
    if (kind === CONTROL) this.readControlMessage(body);
    else if ((kind === PART || kind === LAST) && this.peer) this.collect(body, kind === LAST);
    else if (kind === PICTURE) void this.pictures.receive(body);
    else if (kind !== BEAT) this.hangUp("garbled");
  }

  private readControlMessage(body: Uint8Array): void {
    try {
      const sendControl: ControlMessage = JSON.parse(new TextDecoder().decode(body));
      if (sendControl.type === "bye") {
        this.close();
        this.end(sendControl.why);
      } else if (sendControl.type === "about") {
        const { userAgent, version } = sendControl;
        this.log.other = { userAgent: String(userAgent), version };
      } else if (sendControl.type === "want" || sendControl.type === "lacking") {
        void this.pictures.onMessage(sendControl);
      } else {
        this.handlers.onControlMessage(this, sendControl);
      }
    } catch {
      this.hangUp("garbled");
    }
  }

  /** Add a piece to the message that is arriving, and pass it to Python once it is whole. */
  private collect(piece: Uint8Array, last: boolean): void {
    const sender = this.log.side === "host" ? "phone" : "host";
    this.partial.bytes += piece.length;
    this.partial.text += this.decoder.decode(piece, { stream: !last });
    if (this.partial.bytes > LARGEST[sender]) {
      this.hangUp(sender);
    } else if (last) {
      const unread = unreadFrom(this.peer);
      const length = unread.reduce((sum, { text }) => sum + text.length, this.partial.text.length);
      const full = unread.length >= MOST_UNREAD || length > MOST_LARGEST_UNREAD * LARGEST[sender];
      if (full) this.hangUp("flood");
      else queueMessage(this.peer, this.partial.text);
      this.partial = { text: "", bytes: 0 };
    }
  }
}
