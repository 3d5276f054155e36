// The GM's end: codes on offer, the phones that answered, and spare connections for each.
import { effect, signal } from "@preact/signals";
import { keepAwake } from "../device/wake-lock";
import { addNotices } from "../state/messages";
import { inWords, LONGEST_ABSENCE_MS, likelyCause, PATIENCE_MS, unfit } from "./connectivity";
import { type Code, newId, readCode, Trouble, writeCode } from "./pairing-code";
import { type Note, Wire } from "./peer-channel";
import { host, hosting } from "./peers";

const SPARES = 6;
/** A code stays good after the screen has moved on to a newer one. */
const CODES_KEPT = 8;
const LONGEST_PAIRING_MS = 120_000;

const TAKEN = "Someone else has used that code. Ask the player to scan the one that is here now.";
const STALE = "That answers a code that is no longer on offer. Ask the player to scan this one.";
const OTHER_TABLE = "This device is hosting another campaign. End that table first.";

interface Offer {
  wire: Wire;
  code: Code;
  guest: Guest;
}

/** The code on the screen. */
export const offered = signal("");
export const progress = signal({ text: "", bad: false });

const guests = new Set<Guest>();
let offers: Offer[] = [];
/** The fingerprint of the phone that took each offer. */
const taken = new Map<number, string>();
let inviting = false;

/** One phone, through all of its connections. */
class Guest {
  wire?: Wire;
  /** An offer that the phone stores, to answer after a reload. */
  reserve?: Offer;
  private readonly spares = new Map<Wire, "offered" | "ready">();
  private pairing?: Wire;
  private doubt?: ReturnType<typeof setTimeout>;
  private expiry?: ReturnType<typeof setTimeout>;

  async offer(): Promise<Offer> {
    const wire = this.newWire();
    try {
      return { wire, code: await wire.offer(), guest: this };
    } catch (error) {
      wire.close();
      throw error;
    }
  }

  async pair({ wire, code }: Offer, answer: Code): Promise<void> {
    guests.add(this);
    this.pairing?.close();
    this.pairing = wire;
    this.reserve = undefined;
    if (!this.wire) this.expireIn(LONGEST_PAIRING_MS);
    progress.value = { text: "Code read. Connecting…", bad: false };
    clearTimeout(this.doubt);
    this.doubt = setTimeout(() => {
      const text = `That phone could not be reached. ${likelyCause(code, answer)} Then scan again.`;
      progress.value = { text, bad: true };
      if (!inviting) addNotices([text]);
    }, PATIENCE_MS);
    await wire.accept(answer);
  }

  forget(): void {
    for (const wire of [this.wire, this.pairing, this.reserve?.wire]) wire?.close();
    for (const spare of this.spares.keys()) spare.close();
    clearTimeout(this.doubt);
    clearTimeout(this.expiry);
    guests.delete(this);
    stopIfAlone();
  }

  private newWire(): Wire {
    return new Wire(newId(), "host", {
      noted: (wire, note) => this.noted(wire, note),
      lost: (wire) => wire === this.wire && this.expireIn(LONGEST_ABSENCE_MS),
      ended: (_, why) => {
        if (why) addNotices([why]);
        this.forget();
      },
    });
  }

  private noted(wire: Wire, note: Note): void {
    if (note.type === "here" && wire !== this.wire) this.welcome(wire, note.spares);
    if (note.type !== "answer") return;
    const answer = readCode(note.code, "answer");
    const spare = [...this.spares.keys()].find(({ id }) => id === answer.id);
    if (!spare || this.spares.get(spare) !== "offered") return;
    this.spares.set(spare, "ready");
    // The phone calls when it needs to: the host sends nothing to where a message tells it to.
    spare.accept({ ...answer, addresses: [] }).then(
      () => wire.note({ type: "ready", id: spare.id }),
      () => wire.alive && wire.hangUp("garbled"),
    );
  }

  /** The phone chooses among its connections, since several may open at once. */
  private welcome(wire: Wire, kept: number[]): void {
    this.spares.delete(wire);
    for (const spare of this.spares.keys()) {
      if (kept.includes(spare.id)) continue;
      spare.close();
      this.spares.delete(spare);
    }
    this.wire?.close();
    this.wire = wire;
    wire.introduce();
    clearTimeout(this.expiry);
    clearTimeout(this.doubt);
    if (this.pairing) progress.value = { text: "Connected. Next player, please.", bad: false };
    if (this.pairing !== wire) this.pairing?.close();
    this.pairing = undefined;
    // With no network for a spare, the line itself is about to be lost.
    this.provide(wire).catch(console.error);
  }

  private async provide(wire: Wire): Promise<void> {
    if (this.reserve) wire.note({ type: "reserve", code: writeCode(this.reserve.code) });
    while (!this.reserve || this.spares.size < SPARES) {
      const offer = await this.offer();
      if (!wire.alive) return offer.wire.close();
      const type = this.reserve || !this.spares.size ? "spare" : "reserve";
      if (type === "spare") this.spares.set(offer.wire, "offered");
      else this.reserve = offer;
      wire.note({ type, code: writeCode(offer.code) });
    }
  }

  private expireIn(ms: number): void {
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => this.forget(), ms);
  }
}

export function hasGuests(): boolean {
  return [...guests].some(({ wire }) => wire?.alive);
}

/** Hosts the campaign, at least until `stopInviting`. */
export function startInviting(campaign: string): void {
  if (campaign !== hosting.peek()) {
    if (hasGuests()) throw new Trouble(OTHER_TABLE);
    stopHosting();
  }
  inviting = true;
  progress.value = { text: "", bad: false };
  host(campaign);
}

export function stopInviting(): void {
  inviting = false;
  offered.value = "";
  for (const { wire } of offers.splice(0)) wire.close();
  stopIfAlone();
}

export function stopHosting(): void {
  for (const guest of guests) guest.forget();
  stopInviting();
}

export async function offerAnother(): Promise<void> {
  try {
    const offer = await new Guest().offer();
    if (!inviting) return offer.wire.close();
    offers.push(offer);
    if (offers.length > CODES_KEPT) offers.shift()?.wire.close();
    offered.value = writeCode(offer.code);
  } catch (error) {
    offered.value = "";
    progress.value = { text: inWords(error), bad: true };
  }
}

/** Takes the code that a phone shows in return. */
export async function admit(text: string): Promise<void> {
  const answer = readCode(text, "answer");
  if (taken.get(answer.id) === answer.fingerprint) return;
  const reserves = [...guests].map(({ reserve }) => reserve);
  const offer = [...offers, ...reserves].find((each) => each?.code.id === answer.id);
  if (!offer) throw new Trouble(taken.has(answer.id) ? TAKEN : STALE);
  taken.set(answer.id, answer.fingerprint);
  offers = offers.filter((other) => other !== offer);
  if (offered.peek() === writeCode(offer.code)) {
    offered.value = "";
    void offerAnother();
  }
  await offer.guest.pair(offer, answer);
}

function stopIfAlone(): void {
  if (!inviting && !guests.size) host("");
}

effect(() => (hosting.value ? keepAwake() : undefined));
unfit.subscribe((is) => is && stopHosting());
