// Pictures over one connection of a live table. Python says which may pass. The side that lacks
// one asks for a piece at a time, so a roll never waits behind more than that piece.
import type { Passage } from "../protocol";
import { awaited, type Bytes, has, isWhole, keep, MOST_BYTES, read } from "./store";

export type PictureNote =
  { type: "want"; picture: string; at: number } | { type: "lacking"; picture: string };

interface Carrier {
  note(note: PictureNote): void;
  /** The picture's whole length in four bytes, then the piece that was last asked for. */
  piece(bytes: Bytes): void;
  busy(): boolean;
}

const PIECE = 32_000;
/** What the other side lacks may be on its way there from a third. */
const RETRY_MS = { first: 500, longest: 30_000 };
const COMING = "This picture is on its way.";
const DAMAGED = "This picture was damaged on its way.";
const TOO_MANY = "This connection has brought all the pictures that it may.";

/** They outlast their connection, so that a phone that slept goes on from where it was. */
const begun = new Map<string, { bytes: Bytes; at: number }>();

export class Ferry {
  private passage: Pick<Passage, "give" | "take"> = { give: [], take: [] };
  /** Here, or given up on. */
  private readonly settled = new Set<string>();
  private readonly refused = new Set<string>();
  private asked?: { picture: string; at: number };
  private working = false;
  private serving = false;
  private served?: { picture: string; bytes: Bytes | undefined };
  private wait = RETRY_MS.first;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private allowance: number,
    private readonly carrier: Carrier,
  ) {}

  allow(passage: Passage): void {
    const fresh = passage.take.filter((picture) => !this.passage.take.includes(picture));
    const gone = this.passage.take.filter((picture) => !passage.take.includes(picture));
    this.passage = passage;
    for (const picture of gone) {
      this.settled.delete(picture);
      begun.delete(picture);
    }
    say(gone, "");
    say(fresh, COMING);
    if (!fresh.length) return;
    this.wait = RETRY_MS.first;
    this.tryAgain();
  }

  stop(): void {
    say(this.passage.take, "");
    this.passage = { give: [], take: [] };
    clearTimeout(this.retry);
  }

  async noted(note: PictureNote): Promise<void> {
    if (note.type === "want") return this.serve(note);
    if (!this.asked || note.picture !== this.asked.picture) return;
    this.asked = undefined;
    this.refused.add(note.picture);
    // The first refusal is usually a moment's delay.
    if (this.wait > 4 * RETRY_MS.first) say([note.picture], "");
    this.retry ??= setTimeout(() => {
      this.wait = Math.min(2 * this.wait, RETRY_MS.longest);
      this.tryAgain();
    }, this.wait);
    await this.ask();
  }

  async receive(frame: Uint8Array): Promise<void> {
    if (!this.asked) return;
    const { picture, at } = this.asked;
    [this.asked, this.working] = [undefined, true];
    try {
      await this.add(picture, at, frame);
    } catch (error) {
      begun.delete(picture);
      this.settled.add(picture);
      say([picture], (error as Error).message);
    }
    this.working = false;
    await this.ask();
  }

  private async add(picture: string, at: number, frame: Uint8Array): Promise<void> {
    const piece = frame.subarray(4);
    const length = piece.length && new DataView(frame.buffer, frame.byteOffset).getUint32(0);
    if (!length || length > MOST_BYTES || at + piece.length > length) throw new Error(DAMAGED);
    const part = begun.get(picture) ?? { bytes: new Uint8Array(length), at: 0 };
    if (part.bytes.length !== length) throw new Error(DAMAGED);
    if (part.at !== at) return; // Another connection has brought that piece, or it was dropped.
    part.bytes.set(piece, at);
    part.at += piece.length;
    begun.set(picture, part);
    if (part.at < length) return;
    begun.delete(picture);
    if (!isWhole(picture, part.bytes)) throw new Error(DAMAGED);
    this.allowance--;
    await keep(part.bytes);
  }

  private tryAgain(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.refused.clear();
    void this.ask();
  }

  private async ask(): Promise<void> {
    while (!this.asked && !this.working) {
      const picture = this.passage.take.find((p) => !this.settled.has(p) && !this.refused.has(p));
      if (!picture) return;
      this.working = true;
      const here = !begun.has(picture) && (await has(picture));
      this.working = false;
      if (here || this.allowance <= 0) {
        this.settled.add(picture);
        say([picture], here ? "" : TOO_MANY);
      } else {
        this.asked = { picture, at: begun.get(picture)?.at ?? 0 };
        this.carrier.note({ type: "want", ...this.asked });
      }
    }
  }

  /** The store is not even looked in for a picture that may not pass, so nothing tells of it. */
  private async serve({ picture, at }: { picture: string; at: number }): Promise<void> {
    if (this.serving) return; // An honest peer waits for its answer.
    const allowed = this.passage.give.includes(picture) && !this.carrier.busy();
    if (allowed && (this.served?.picture !== picture || !this.served.bytes)) {
      this.serving = true;
      this.served = { picture, bytes: await read(picture) };
      this.serving = false;
    }
    const bytes = allowed ? this.served?.bytes : undefined;
    if (!bytes || !Number.isInteger(at)) return this.carrier.note({ type: "lacking", picture });
    const piece = bytes.subarray(at, at + PIECE);
    const frame = new Uint8Array(4 + piece.length);
    new DataView(frame.buffer).setUint32(0, bytes.length);
    frame.set(piece, 4);
    this.carrier.piece(frame);
  }
}

function say(pictures: string[], words: string): void {
  if (!pictures.length) return;
  awaited.value = { ...awaited.peek(), ...Object.fromEntries(pictures.map((p) => [p, words])) };
}
