// This is the GM's end of a live table. It offers codes, admits the phones that answer them, and
// keeps spare connections for each.

import { signal } from "@preact/signals";
import { addNotices } from "../state/messages";
import { likelyCause } from "./advice";
import { PairingLog } from "./connection-log";
import {
  CONNECT_PATIENCE_MS,
  cannotPlay,
  LONGEST_ABSENCE_MS,
  pairingErrorMessage,
} from "./connectivity";
import { closeOffers, hideCode, isCodeWorn, type Offer, showCode, takeOffer } from "./host-offers";
import { HostSpares } from "./host-spares";
import { newId, type PairingCode, readCode, readConnections } from "./pairing-code";
import { type ChannelHandlers, type ControlMessage, PeerChannel } from "./peer-channel";
import { setHosting, tablesEnded } from "./peers";

const LONGEST_PAIRING_MS = 120_000;
const CHECK_MS = 1000;

export const pairingStatus = signal({ text: "", bad: false });

const phones = new Set<JoinedPhone>();
let inviting = false;
/** The phones and the offers belong to this campaign. Offers may outlast the hosting. */
let offeredFor = "";
let codeTimer: ReturnType<typeof setInterval> | undefined;
let closingTimer: ReturnType<typeof setTimeout> | undefined;

/** A `JoinedPhone` is one phone, through all of its connections. */
class JoinedPhone {
  channel?: PeerChannel;
  /** This is the connection whose code was scanned, until it opens. */
  private pairing?: PeerChannel;
  private readonly log = new PairingLog("host");
  private readonly spares = new HostSpares(() => this.newChannel());
  /** This is the answer that was scanned. Its fingerprint lasts until the phone is reloaded. */
  private scanned?: PairingCode;
  /** The phone is given up at this time, unless it is connected. */
  private deadline = 0;
  private unreachableTimer?: ReturnType<typeof setTimeout>;
  private checkTimer?: ReturnType<typeof setInterval>;

  async offer(certificate: RTCCertificate): Promise<Offer> {
    const channel = this.newChannel(certificate);
    try {
      const code = await channel.offer();
      return { channel, code, pair: (answer) => this.pair(channel, code, answer) };
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  private async pair(channel: PeerChannel, code: PairingCode, answer: PairingCode): Promise<void> {
    phones.add(this);
    this.pairing = channel;
    this.scanned = answer;
    this.deadline = Date.now() + LONGEST_PAIRING_MS;
    this.checkTimer = setInterval(() => this.check(), CHECK_MS);
    pairingStatus.value = { text: "Code read. Connecting…", bad: false };
    this.unreachableTimer = setTimeout(() => {
      const text = `That phone could not be reached. ${likelyCause(code.addresses, answer.addresses)} Then scan again.`;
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

  private newChannel(certificate?: RTCCertificate): PeerChannel {
    const handlers: ChannelHandlers = {
      onControlMessage: (channel, message) => this.onControlMessage(channel, message),
      onLost: (channel) => {
        if (channel !== this.channel) return;
        this.deadline = Date.now() + LONGEST_ABSENCE_MS;
        this.spares.listen(this.scanned?.addresses ?? []);
        this.check();
      },
      onEnd: (_, why) => {
        if (why) addNotices([why]);
        this.forget();
      },
    };
    return new PeerChannel(newId(), this.log, handlers, certificate);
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
    channel.isSpare = channel !== this.pairing;
    channel.introduce();
    clearTimeout(this.unreachableTimer);
    // A phone that was scanned twice, or again, uses only the connection that opened.
    const same = [...phones].filter(
      (each) => each.scanned?.fingerprint === this.scanned?.fingerprint,
    );
    if (same.some(({ pairing }) => pairing)) {
      pairingStatus.value = { text: "Connected. Next player, please.", bad: false };
    }
    for (const other of same) if (other !== this) other.forget();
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

/** Host the campaign, at least until `stopInviting`. */
export function startInviting(campaign: string): void {
  if (campaign !== offeredFor) stopHosting();
  offeredFor = campaign;
  inviting = true;
  clearTimeout(closingTimer);
  codeTimer = setInterval(replaceWornCode, CHECK_MS);
  pairingStatus.value = { text: "", bad: false };
  setHosting(campaign);
}

export function stopInviting(): void {
  inviting = false;
  clearInterval(codeTimer);
  hideCode();
  // A player may have scanned already, and the GM may open the page again for their answer.
  clearTimeout(closingTimer);
  closingTimer = setTimeout(closeOffers, LONGEST_PAIRING_MS);
  stopIfAlone();
}

export function stopHosting(): void {
  for (const phone of phones) phone.forget();
  stopInviting();
  closeOffers();
}

/** Put a code on the screen whose connections are all new, as another network needs. */
export function offerNewCode(): void {
  hideCode();
  fillCode();
}

/** Take the code that a phone shows in return. */
export async function admit(text: string): Promise<void> {
  await takeOffer(readConnections(text, "answer"));
  replaceWornCode();
}

function replaceWornCode(): void {
  if (isCodeWorn()) fillCode();
}

function fillCode(): void {
  showCode((certificate) => new JoinedPhone().offer(certificate)).catch((error) => {
    pairingStatus.value = { text: pairingErrorMessage(error), bad: true };
  });
}

function stopIfAlone(): void {
  if (!inviting && !phones.size) setHosting("");
}

tablesEnded.subscribe(stopHosting);
// Phones that are told ask for a scan at once, and do not first wait to come back.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) for (const { channel } of phones) channel?.hangUp();
});
cannotPlay.subscribe((cannot) => {
  if (cannot) stopHosting();
});
