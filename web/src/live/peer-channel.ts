// What goes over a connection: Python's messages in pieces, pictures, heartbeats and the shells' own notes.
import { Ferry, type PictureNote } from "../pictures/transfer";
import type { Passage } from "../protocol";
import { Connection } from "./connection";
import { arrive, depart, forgetPeer, hear, unreadFrom } from "./peers";

/** What the two shells say to each other. */
export type Note =
  | { type: "here"; spares: number[] } // a phone's first word, with the spares that it still has
  | { type: "spare" | "reserve" | "answer"; code: string }
  | { type: "ready"; id: number }
  | { type: "bye"; why: string }
  | PictureNote;

interface Ends {
  opened?(wire: Wire): void;
  noted(wire: Wire, note: Note): void;
  /** Closed or silent. The device may come back on another wire. */
  lost(wire: Wire): void;
  /** Either side has hung up for good. `why` is for the player, and may be empty. */
  ended(wire: Wire, why: string): void;
}

const MB = 1_000_000;
const LARGEST = { phone: MB, host: 8 * MB };
/** What may wait for Python from one peer: so many messages, or so many of the largest. */
const [MOST_UNREAD, MOST_LARGEST_UNREAD] = [500, 4];
/** A browser refuses to buffer more than 16 MiB. */
const MOST_UNSENT = 12 * MB;
/** Pictures that one connection may bring, so that none fills the disk. */
const MOST_PICTURES = { host: 20, phone: 500 };
const PIECE = 16_000;
const BEAT_MS = 1500;
const SILENCE_MS = 7000;
const FAREWELL_MS = 10_000;

/** A frame's first byte. */
const [BEAT, NOTE, PART, LAST, PICTURE] = [0, 1, 2, 3, 4];

const WHY = new Map([
  ["phone", "A phone was disconnected from the table: it sent more than 1 MB at once."],
  ["host", "A phone was disconnected from the table: the GM's device sent over 8 MB at once."],
  ["flood", "A phone was disconnected from the table: messages came faster than they were read."],
  ["garbled", "A phone was disconnected from the table: what was sent could not be understood."],
]);

export class Wire extends Connection {
  private peer = "";
  private over = false;
  private lastHeard = 0;
  private beating?: ReturnType<typeof setInterval>;
  private readonly decoder = new TextDecoder();
  private readonly ferry: Ferry;
  private partial = { text: "", bytes: 0 };

  constructor(
    id: number,
    private readonly side: "host" | "phone",
    private readonly ends: Ends,
  ) {
    super(id);
    this.ferry = new Ferry(MOST_PICTURES[side], {
      note: (note) => this.note(note),
      piece: (bytes) => this.put(PICTURE, bytes),
      busy: () => this.channel.bufferedAmount > MB,
    });
    this.channel.binaryType = "arraybuffer";
    this.channel.onopen = () => {
      if (this.over) return;
      this.lastHeard = Date.now();
      this.beating = setInterval(() => this.beat(), BEAT_MS);
      ends.opened?.(this);
    };
    this.channel.onclose = () => this.lose();
    this.channel.onmessage = ({ data }) => this.receive(data);
  }

  get alive(): boolean {
    return this.peer !== "" && !this.over;
  }

  /** Makes it one of Python's peers. */
  introduce(): void {
    this.peer = arrive(this);
  }

  send(text: string): void {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length > LARGEST[this.side]) this.hangUp(this.side);
    else if (this.channel.bufferedAmount + bytes.length > MOST_UNSENT) this.lose();
    for (let at = 0; at < bytes.length && !this.over; at += PIECE) {
      this.put(at + PIECE < bytes.length ? PART : LAST, bytes.subarray(at, at + PIECE));
    }
  }

  allow(passage: Passage): void {
    this.ferry.allow(passage);
  }

  note(note: Note): void {
    this.put(NOTE, new TextEncoder().encode(JSON.stringify(note)));
  }

  hangUp(why = ""): void {
    this.note({ type: "bye", why });
    this.stop();
    // Closing now would drop what is unsent. The other side closes once it has read it all.
    setTimeout(() => super.close(), FAREWELL_MS);
    this.end(why);
  }

  /** Without a word to anyone. */
  override close(): void {
    if (!this.over) super.close();
    this.stop();
    forgetPeer(this.peer);
  }

  private end(why: string): void {
    forgetPeer(this.peer);
    this.ends.ended(this, WHY.get(why) ?? "");
  }

  private stop(): void {
    this.over = true;
    clearInterval(this.beating);
    this.ferry.stop();
    depart(this.peer);
  }

  private lose(): void {
    super.close();
    if (this.over) return;
    this.stop();
    this.ends.lost(this);
  }

  /** A connection's own state can say "connected" long after the other side has gone. */
  private beat(): void {
    if (Date.now() - this.lastHeard > SILENCE_MS) this.lose();
    else this.put(BEAT, new Uint8Array());
  }

  private put(kind: number, bytes: Uint8Array): void {
    if (this.over || this.channel.readyState !== "open") return;
    const frame = new Uint8Array(1 + bytes.length);
    frame[0] = kind;
    frame.set(bytes, 1);
    this.channel.send(frame);
  }

  private receive(data: unknown): void {
    if (this.over) return;
    this.lastHeard = Date.now();
    const frame = new Uint8Array(data instanceof ArrayBuffer ? data : new ArrayBuffer(0));
    const [kind, body] = [frame[0], frame.subarray(1)];
    if (kind === NOTE) this.read(body);
    else if ((kind === PART || kind === LAST) && this.peer) this.collect(body, kind === LAST);
    else if (kind === PICTURE) void this.ferry.receive(body);
    else if (kind !== BEAT) this.hangUp("garbled");
  }

  private read(body: Uint8Array): void {
    try {
      const note: Note = JSON.parse(new TextDecoder().decode(body));
      if (note.type === "bye") {
        this.close();
        this.end(note.why);
      } else if (note.type === "want" || note.type === "lacking") {
        void this.ferry.noted(note);
      } else {
        this.ends.noted(this, note);
      }
    } catch {
      this.hangUp("garbled");
    }
  }

  private collect(piece: Uint8Array, last: boolean): void {
    const sender = this.side === "host" ? "phone" : "host";
    this.partial.bytes += piece.length;
    this.partial.text += this.decoder.decode(piece, { stream: !last });
    if (this.partial.bytes > LARGEST[sender]) {
      this.hangUp(sender);
    } else if (last) {
      const unread = unreadFrom(this.peer);
      const length = unread.reduce((sum, { text }) => sum + text.length, this.partial.text.length);
      const full = unread.length >= MOST_UNREAD || length > MOST_LARGEST_UNREAD * LARGEST[sender];
      if (full) this.hangUp("flood");
      else hear(this.peer, this.partial.text);
      this.partial = { text: "", bytes: 0 };
    }
  }
}
