// This is the GM's end of a live table. It offers codes, admits the phones that answer them, and
// keeps spare connections for each.

import { effect, signal } from "@preact/signals";
import { keepAwake } from "../device/wake-lock";
import { addNotices } from "../state/messages";
import {
  CONNECT_PATIENCE_MS,
  cannotPlay,
  LONGEST_ABSENCE_MS,
  likelyCause,
  pairingErrorMessage,
} from "./connectivity";
import { newId, type PairingCode, PairingError, readCode, writeCode } from "./pairing-code";
import { type ControlMessage, PeerChannel } from "./peer-channel";
import { hostedCampaign, setHosting } from "./peers";

const SPARES = 6;
/** A code stays good after the screen has moved on to a newer one. */
const CODES_KEPT = 8;
const LONGEST_PAIRING_MS = 120_000;

const TAKEN = "Someone else has used that code. Ask the player to scan the one that is here now.";
const STALE = "That answers a code that is no longer on offer. Ask the player to scan this one.";
const OTHER_TABLE = "This device is hosting another campaign. End that table first.";

interface Offer {
  channel: PeerChannel;
  code: PairingCode;
  phone: JoinedPhone;
}

/** This is the code on the screen. */
export const offeredCode = signal("");
export const pairingStatus = signal({ text: "", bad: false });

const phones = new Set<JoinedPhone>();
let offers: Offer[] = [];
/** This gives the fingerprint of the phone that took each offer. */
const taken = new Map<number, string>();
let inviting = false;

/** A `JoinedPhone` is one phone, through all of its connections. */
class JoinedPhone {
  channel?: PeerChannel;
  /** The phone stores this offer, to answer it after a reload. */
  reserve?: Offer;
  private readonly spares = new Map<PeerChannel, "offered" | "ready">();
  private pairing?: PeerChannel;
  private unreachableTimer?: ReturnType<typeof setTimeout>;
  private expiryTimer?: ReturnType<typeof setTimeout>;

  async offer(): Promise<Offer> {
    const channel = this.newChannel();
    try {
      return { channel, code: await channel.offer(), phone: this };
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  async pair({ channel, code }: Offer, answer: PairingCode): Promise<void> {
    phones.add(this);
    this.pairing?.close();
    this.pairing = channel;
    this.reserve = undefined;
    if (!this.channel) this.expireIn(LONGEST_PAIRING_MS);
    pairingStatus.value = { text: "Code read. Connecting…", bad: false };
    clearTimeout(this.unreachableTimer);
    this.unreachableTimer = setTimeout(() => {
      const text = `That phone could not be reached. ${likelyCause(code, answer)} Then scan again.`;
      pairingStatus.value = { text, bad: true };
      if (!inviting) addNotices([text]);
    }, CONNECT_PATIENCE_MS);
    await channel.accept(answer);
  }

  forget(): void {
    for (const channel of [this.channel, this.pairing, this.reserve?.channel]) channel?.close();
    for (const spare of this.spares.keys()) spare.close();
    clearTimeout(this.unreachableTimer);
    clearTimeout(this.expiryTimer);
    phones.delete(this);
    stopIfAlone();
  }

  private newChannel(): PeerChannel {
    return new PeerChannel(newId(), "host", {
      onControlMessage: (channel, message) => this.onControlMessage(channel, message),
      onLost: (channel) => channel === this.channel && this.expireIn(LONGEST_ABSENCE_MS),
      onEnd: (_, why) => {
        if (why) addNotices([why]);
        this.forget();
      },
    });
  }

  private onControlMessage(channel: PeerChannel, message: ControlMessage): void {
    if (message.type === "here" && channel !== this.channel) this.welcome(channel, message.spares);
    if (message.type !== "answer") return;
    const answer = readCode(message.code, "answer");
    const spare = [...this.spares.keys()].find(({ id }) => id === answer.id);
    if (!spare || this.spares.get(spare) !== "offered") return;
    this.spares.set(spare, "ready");
    // The addresses are dropped, so that a message cannot make the host send to any. The phone
    // calls.
    spare.accept({ ...answer, addresses: [] }).then(
      () => channel.sendControl({ type: "ready", id: spare.id }),
      () => channel.alive && channel.hangUp("garbled"),
    );
  }

  /** Switch to the connection that the phone has chosen, since several may open at once. */
  private welcome(channel: PeerChannel, kept: number[]): void {
    this.spares.delete(channel);
    for (const spare of this.spares.keys()) {
      if (kept.includes(spare.id)) continue;
      spare.close();
      this.spares.delete(spare);
    }
    this.channel?.close();
    this.channel = channel;
    channel.introduce();
    clearTimeout(this.expiryTimer);
    clearTimeout(this.unreachableTimer);
    if (this.pairing) pairingStatus.value = { text: "Connected. Next player, please.", bad: false };
    if (this.pairing !== channel) this.pairing?.close();
    this.pairing = undefined;
    // If there is no network for a spare, this connection is about to be lost too.
    this.sendSpares(channel).catch(console.error);
  }

  /** Send the phone offers until it has all of its spares and a reserve. */
  private async sendSpares(channel: PeerChannel): Promise<void> {
    if (this.reserve) channel.sendControl({ type: "reserve", code: writeCode(this.reserve.code) });
    while (!this.reserve || this.spares.size < SPARES) {
      const offer = await this.offer();
      if (!channel.alive) return offer.channel.close();
      const type = this.reserve || !this.spares.size ? "spare" : "reserve";
      if (type === "spare") this.spares.set(offer.channel, "offered");
      else this.reserve = offer;
      channel.sendControl({ type, code: writeCode(offer.code) });
    }
  }

  private expireIn(ms: number): void {
    clearTimeout(this.expiryTimer);
    this.expiryTimer = setTimeout(() => this.forget(), ms);
  }
}

export function hasPhones(): boolean {
  return [...phones].some(({ channel }) => channel?.alive);
}

/** Host the campaign, at least until `stopInviting`. */
export function startInviting(campaign: string): void {
  if (campaign !== hostedCampaign.peek()) {
    if (hasPhones()) throw new PairingError(OTHER_TABLE);
    stopHosting();
  }
  inviting = true;
  pairingStatus.value = { text: "", bad: false };
  setHosting(campaign);
}

export function stopInviting(): void {
  inviting = false;
  offeredCode.value = "";
  for (const { channel } of offers.splice(0)) channel.close();
  stopIfAlone();
}

export function stopHosting(): void {
  for (const phone of phones) phone.forget();
  stopInviting();
}

/** Put a new code on the screen. */
export async function offerNewCode(): Promise<void> {
  try {
    const offer = await new JoinedPhone().offer();
    if (!inviting) return offer.channel.close();
    offers.push(offer);
    if (offers.length > CODES_KEPT) offers.shift()?.channel.close();
    offeredCode.value = writeCode(offer.code);
  } catch (error) {
    offeredCode.value = "";
    pairingStatus.value = { text: pairingErrorMessage(error), bad: true };
  }
}

/** Take the code that a phone shows in return. */
export async function admit(text: string): Promise<void> {
  const answer = readCode(text, "answer");
  if (taken.get(answer.id) === answer.fingerprint) return;
  const reserves = [...phones].map(({ reserve }) => reserve);
  const offer = [...offers, ...reserves].find((each) => each?.code.id === answer.id);
  if (!offer) throw new PairingError(taken.has(answer.id) ? TAKEN : STALE);
  taken.set(answer.id, answer.fingerprint);
  offers = offers.filter((other) => other !== offer);
  if (offeredCode.peek() === writeCode(offer.code)) {
    offeredCode.value = "";
    void offerNewCode();
  }
  await offer.phone.pair(offer, answer);
}

function stopIfAlone(): void {
  if (!inviting && !phones.size) setHosting("");
}

effect(() => (hostedCampaign.value ? keepAwake() : undefined));
cannotPlay.subscribe((cannot) => {
  if (cannot) stopHosting();
});
