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
import { HostSpares } from "./host-spares";
import {
  type Address,
  newId,
  type PairingCode,
  PairingError,
  readCode,
  writeCode,
} from "./pairing-code";
import { type ControlMessage, PeerChannel } from "./peer-channel";
import { hostedCampaign, setHosting } from "./peers";

/** A code stays good after the screen has moved on to a newer one. */
const CODES_KEPT = 8;
const LONGEST_PAIRING_MS = 120_000;
const CHECK_MS = 1000;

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
  /** This is the connection whose code was scanned, until it opens. */
  private pairing?: PeerChannel;
  private readonly spares = new HostSpares(() => this.newChannel());
  private scanned: Address[] = [];
  /** The phone is given up at this time, unless it is connected. */
  private deadline = 0;
  private unreachableTimer?: ReturnType<typeof setTimeout>;
  private checkTimer?: ReturnType<typeof setInterval>;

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
    this.pairing = channel;
    this.scanned = answer.addresses;
    this.deadline = Date.now() + LONGEST_PAIRING_MS;
    this.checkTimer = setInterval(() => this.check(), CHECK_MS);
    pairingStatus.value = { text: "Code read. Connecting…", bad: false };
    this.unreachableTimer = setTimeout(() => {
      const text = `That phone could not be reached. ${likelyCause(code, answer)} Then scan again.`;
      pairingStatus.value = { text, bad: true };
      if (!inviting) addNotices([text]);
    }, CONNECT_PATIENCE_MS);
    await channel.accept(answer);
  }

  forget(): void {
    this.channel?.close();
    this.pairing?.close();
    this.spares.closeAll();
    clearTimeout(this.unreachableTimer);
    clearInterval(this.checkTimer);
    phones.delete(this);
    stopIfAlone();
  }

  private newChannel(): PeerChannel {
    return new PeerChannel(newId(), "host", {
      onControlMessage: (channel, message) => this.onControlMessage(channel, message),
      onLost: (channel) => {
        if (channel !== this.channel) return;
        this.deadline = Date.now() + LONGEST_ABSENCE_MS;
        this.spares.listen(this.scanned);
        this.check();
      },
      onEnd: (_, why) => {
        if (why) addNotices([why]);
        this.forget();
      },
    });
  }

  private onControlMessage(channel: PeerChannel, message: ControlMessage): void {
    if (message.type === "here" && channel !== this.channel) this.welcome(channel, message.spares);
    if (message.type === "answer") this.spares.agree(readCode(message.code, "answer"), channel);
  }

  /** Switch to the connection that the phone has chosen, since several may open at once. */
  private welcome(channel: PeerChannel, kept: number[]): void {
    this.spares.keepOnly(kept, channel);
    this.channel?.close();
    this.channel = channel;
    channel.introduce();
    clearTimeout(this.unreachableTimer);
    if (this.pairing) pairingStatus.value = { text: "Connected. Next player, please.", bad: false };
    this.pairing = undefined;
    this.check();
  }

  /** Keep a connected phone in spares, and forget a lost one that has no way back. */
  private check(): void {
    this.spares.dropClosed();
    const hasAWayIn = this.pairing ? !this.pairing.isClosed : this.spares.anyAgreed;
    if (this.channel?.alive) void this.spares.refill(this.channel);
    else if (!hasAWayIn || Date.now() > this.deadline) this.forget();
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
  const offer = offers.find(({ code }) => code.id === answer.id);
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
