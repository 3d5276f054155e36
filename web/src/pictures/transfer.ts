// This module transfers pictures over one connection of a live table. Python says which may pass.
// The side that lacks one asks for a piece at a time, so a roll never waits behind more than that
// piece.

import type { PicturePermit } from "../protocol";
import {
  type Bytes,
  hasPicture,
  isIntact,
  MOST_BYTES,
  readPicture,
  storePicture,
  transferStatus,
} from "./store";

export type PictureMessage =
  { type: "want"; picture: string; at: number } | { type: "lacking"; picture: string };

interface Transport {
  note(note: PictureMessage): void;
  /** Send the picture's whole length in four bytes, and then the piece that was last asked for. */
  piece(bytes: Bytes): void;
  busy(): boolean;
}

const PIECE = 32_000;
/** What the other side lacks may be on its way there from a third. */
const RETRY_MS = { first: 500, longest: 30_000 };
const COMING = "This picture is on its way.";
const DAMAGED = "This picture was damaged on its way.";
const TOO_MANY = "This connection has brought all the pictures that it may.";

/**
 * These pictures have partly arrived. They outlast their connection, so that a phone that slept
 * goes on from where it was.
 */
const partial = new Map<string, { bytes: Bytes; at: number }>();

export class PictureTransfer {
  private permit: Pick<PicturePermit, "give" | "take"> = { give: [], take: [] };
  /** These pictures are here, or have been given up on. */
  private readonly settled = new Set<string>();
  private readonly refused = new Set<string>();
  private requested?: { picture: string; at: number };
  private working = false;
  private serving = false;
  private served?: { picture: string; bytes: Bytes | undefined };
  private wait = RETRY_MS.first;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private allowance: number,
    private readonly transport: Transport,
  ) {}

  /** Take Python's newest lists of the pictures that may be given and taken. */
  allow(permit: PicturePermit): void {
    const fresh = permit.take.filter((picture) => !this.permit.take.includes(picture));
    const gone = this.permit.take.filter((picture) => !permit.take.includes(picture));
    this.permit = permit;
    for (const picture of gone) {
      this.settled.delete(picture);
      partial.delete(picture);
    }
    setStatus(gone, "");
    setStatus(fresh, COMING);
    if (!fresh.length) return;
    this.wait = RETRY_MS.first;
    this.tryAgain();
  }

  stop(): void {
    setStatus(this.permit.take, "");
    this.permit = { give: [], take: [] };
    clearTimeout(this.retry);
  }

  async onMessage(note: PictureMessage): Promise<void> {
    if (note.type === "want") return this.serve(note);
    if (!this.requested || note.picture !== this.requested.picture) return;
    this.requested = undefined;
    this.refused.add(note.picture);
    // The first refusal is usually a moment's delay.
    if (this.wait > 4 * RETRY_MS.first) setStatus([note.picture], "");
    this.retry ??= setTimeout(() => {
      this.wait = Math.min(2 * this.wait, RETRY_MS.longest);
      this.tryAgain();
    }, this.wait);
    await this.requestNext();
  }

  /** Store the piece that was asked for, and ask for the next. */
  async receive(frame: Uint8Array): Promise<void> {
    if (!this.requested) return;
    const { picture, at } = this.requested;
    this.requested = undefined;
    this.working = true;
    try {
      await this.addPiece(picture, at, frame);
    } catch (error) {
      partial.delete(picture);
      this.settled.add(picture);
      setStatus([picture], (error as Error).message);
    }
    this.working = false;
    await this.requestNext();
  }

  private async addPiece(picture: string, at: number, frame: Uint8Array): Promise<void> {
    const piece = frame.subarray(4);
    if (!piece.length) throw new Error(DAMAGED);
    const length = new DataView(frame.buffer, frame.byteOffset).getUint32(0);
    if (length > MOST_BYTES || at + piece.length > length) throw new Error(DAMAGED);
    const part = partial.get(picture) ?? { bytes: new Uint8Array(length), at: 0 };
    if (part.bytes.length !== length) throw new Error(DAMAGED);
    if (part.at !== at) return; // Another connection has brought that piece, or it was dropped.
    part.bytes.set(piece, at);
    part.at += piece.length;
    partial.set(picture, part);
    if (part.at < length) return;
    partial.delete(picture);
    if (!isIntact(picture, part.bytes)) throw new Error(DAMAGED);
    this.allowance--;
    await storePicture(part.bytes);
  }

  private tryAgain(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.refused.clear();
    void this.requestNext();
  }

  /** Ask for the next piece of the first picture that is still wanted. */
  private async requestNext(): Promise<void> {
    while (!this.requested && !this.working) {
      const picture = this.permit.take.find((p) => !this.settled.has(p) && !this.refused.has(p));
      if (!picture) return;
      this.working = true;
      const here = !partial.has(picture) && (await hasPicture(picture));
      this.working = false;
      if (here || this.allowance <= 0) {
        this.settled.add(picture);
        setStatus([picture], here ? "" : TOO_MANY);
      } else {
        this.requested = { picture, at: partial.get(picture)?.at ?? 0 };
        this.transport.note({ type: "want", ...this.requested });
      }
    }
  }

  /**
   * Send the piece that is wanted. The store is not even read for a picture that may not pass, so
   * nothing tells of it.
   */
  private async serve({ picture, at }: { picture: string; at: number }): Promise<void> {
    if (this.serving) return; // An honest peer waits for its answer.
    const allowed = this.permit.give.includes(picture) && !this.transport.busy();
    if (allowed && (this.served?.picture !== picture || !this.served.bytes)) {
      this.serving = true;
      this.served = { picture, bytes: await readPicture(picture) };
      this.serving = false;
    }
    const bytes = allowed ? this.served?.bytes : undefined;
    if (!bytes || !Number.isInteger(at)) return this.transport.note({ type: "lacking", picture });
    const piece = bytes.subarray(at, at + PIECE);
    const frame = new Uint8Array(4 + piece.length);
    new DataView(frame.buffer).setUint32(0, bytes.length);
    frame.set(piece, 4);
    this.transport.piece(frame);
  }
}

function setStatus(pictures: string[], words: string): void {
  if (!pictures.length) return;
  transferStatus.value = {
    ...transferStatus.peek(),
    ...Object.fromEntries(pictures.map((p) => [p, words])),
  };
}
