// This module says how each recent attempt to connect went, and what to do about it.

import { compareNetworks } from "../addresses";
import { LOCAL_NETWORK_ACCESS, likelyCause, NO_NETWORK } from "../advice";
import {
  type Attempt,
  type Checks,
  type ConnectionRecord,
  type PairingLog,
  recentPairings,
} from "../connection-log";
import { CONNECT_PATIENCE_MS } from "../connectivity";
import type { Address } from "../pairing-code";
import { describeAddress, describeAddresses, type Fact, nameBrowser, timeOfDay } from "./wording";

export interface Finding {
  attempt: Attempt;
  title: string;
  outcome: Outcome;
  /** This gives the likeliest cause, and what to do. */
  advice: string;
  facts: Fact[];
}

const OUTCOMES = {
  connected: "connected",
  trying: "trying",
  abandoned: "given up",
  failed: "not connected",
  mismatched: "versions differ",
  lost: "connected, then lost",
  closed: "connected, then closed",
};
type Outcome = keyof typeof OUTCOMES;

const NETWORKS = {
  same: "It seems so",
  different: "It seems not",
  unknown: "The addresses do not say",
};

/** Return a finding for each attempt, the newest first. */
export function recentFindings(): Finding[] {
  return recentPairings
    .flatMap((pairing) => pairing.attempts.map((attempt) => findingOf(attempt, pairing)))
    .sort((one, other) => other.attempt.startedAt - one.attempt.startedAt);
}

function findingOf(attempt: Attempt, pairing: PairingLog): Finding {
  const outcome = outcomeOf(attempt, pairing);
  const { ours, theirs } = offeredIn(attempt);
  const { other } = pairing;
  const facts: Fact[] = [
    ["This device offered", ours ? describeAddresses(ours) : "Nothing yet"],
    [pairing.side === "host" ? "The phone offered" : "The host offered", describeAddresses(theirs)],
    ["Same network", NETWORKS[compareNetworks(ours ?? [], theirs)]],
    ["Checks sent", describeSentChecks(attempt)],
    ["Checks received", describeReceivedChecks(attempt)],
    ["Got through", describePath(attempt)],
    ["Other browser", other ? nameBrowser(other.userAgent) : "Not known"],
    ["Versions", describeVersions(pairing)],
  ];
  if (attempt === pairing.attempts.at(-1)) facts.push(["Spares", describeSpares(attempt, pairing)]);
  const what = attempt.kind === "scan" ? "Scan" : "Return";
  const title = `${what} at ${timeOfDay(attempt.startedAt)}: ${OUTCOMES[outcome]}`;
  return { attempt, title, outcome, advice: adviceOn(outcome, attempt, pairing), facts };
}

function outcomeOf({ used, tried, startedAt }: Attempt, { other }: PairingLog): Outcome {
  if (other && other.version !== TABLE_VERSION) return "mismatched";
  if (used?.state === "lost" || used?.state === "closed") return used.state;
  if (used) return "connected";
  if (tried.every(({ ours }) => ours?.length === 0)) return "failed";
  const triedUntil = Math.max(...tried.map(({ endedAt }) => endedAt ?? Date.now()));
  if (triedUntil - startedAt >= CONNECT_PATIENCE_MS) return "failed";
  return tried.every(({ hasEnded }) => hasEnded) ? "abandoned" : "trying";
}

function adviceOn(outcome: Outcome, attempt: Attempt, pairing: PairingLog): string {
  const endedAt = timeOfDay(attempt.used?.endedAt ?? 0);
  switch (outcome) {
    case "connected":
      return "This connection works.";
    case "trying":
      return "It is too soon to tell.";
    case "abandoned":
      return "It was closed too soon to tell.";
    case "mismatched":
      return "The two devices have different versions of Sixfold. Open both with a signal, take the update, and join again.";
    case "lost":
      return `It went silent or broke at ${endedAt}. A device may have slept, been reloaded or left the network.`;
    case "closed":
      return `One of the two devices closed it at ${endedAt}.`;
    case "failed":
      return causeOfFailure(attempt, pairing);
  }
}

function causeOfFailure(attempt: Attempt, { side }: PairingLog): string {
  const { ours, theirs } = offeredIn(attempt);
  if (ours?.length === 0) return NO_NETWORK;
  const isScan = attempt.kind === "scan";
  if (wasAnswered(attempt)) {
    return isScan && side === "phone"
      ? "The host answers, so the network is fine. The GM has probably not scanned this code. If they have, scan their newest one."
      : "The other device answers, but no connection was made. Scan again.";
  }
  if (total(attempt, "received")) {
    return `The other device's checks arrive, but this one's get no answer. Turn off any VPN or firewall on both. ${LOCAL_NETWORK_ACCESS}`;
  }
  if (!isScan) {
    return "The other device is probably asleep or off this network. Wake it, and open Sixfold. If it was reloaded or its network has changed, scan again.";
  }
  const cause = likelyCause(ours ?? [], theirs);
  // A host that cannot be found by its addresses may yet find the phone, once it has its code.
  return side === "phone" ? `Has the GM scanned this code? If so: ${cause}` : cause;
}

function offeredIn({ used, tried }: Attempt): { ours?: Address[]; theirs: Address[] } {
  const gathered = (record: ConnectionRecord) => record.ours !== undefined;
  return used ?? tried.findLast(gathered) ?? tried[0] ?? { theirs: [] };
}

/** Add up one count over the attempt's connections. Return undefined if the browser gave none. */
function total({ tried }: Attempt, key: keyof Checks): number | undefined {
  const counts = tried.flatMap(({ checks }) => checks[key] ?? []);
  return counts.length ? counts.reduce((sum, count) => sum + count) : undefined;
}

function wasAnswered(attempt: Attempt): boolean {
  return Boolean(
    attempt.used || total(attempt, "answered") || attempt.tried.some(({ path }) => path),
  );
}

function describeSentChecks(attempt: Attempt): string {
  const [sent, answered] = [total(attempt, "sent"), total(attempt, "answered")];
  if (sent) return `${sent}, with ${answered || (wasAnswered(attempt) ? "some" : "none")} answered`;
  if (wasAnswered(attempt)) return "Some, and answered";
  return attempt.tried.some(({ hadPair }) => hadPair) ? "Some, with none answered" : "None seen";
}

function describeReceivedChecks(attempt: Attempt): string {
  const received = total(attempt, "received");
  if (received !== undefined) return `${received}`;
  return attempt.tried.some(({ hadPair }) => hadPair)
    ? "This browser does not count them"
    : "None seen";
}

function describePath({ used, tried }: Attempt): string {
  const path = (used ?? tried.find((record) => record.path))?.path;
  if (!path) return used ? "This browser does not say which pair" : "Nothing";
  const name = (end?: Address) => (end ? describeAddress(end) : "an address that is not named");
  return `From ${name(path.ours)} here to ${name(path.theirs)} there`;
}

function describeVersions({ other }: PairingLog): string {
  if (!other) return "Not known";
  return other.version === TABLE_VERSION ? "The same" : "Different";
}

function describeSpares({ kind, tried }: Attempt, { unended }: PairingLog): string {
  const scanned = kind === "scan" ? tried : [];
  const spares = unended.filter((record) => record.state !== "in use" && !scanned.includes(record));
  const trying = spares.filter(({ state }) => state === "trying").length;
  if (!spares.length) return "None";
  return trying ? `${spares.length - trying} ready, ${trying} trying` : `${spares.length} ready`;
}
