// This module remembers what recent connections tried, for "Check this table". It is given
// addresses and counts, and never a code or a message, so no report can hold one.

import type { Address } from "./pairing-code";

/** Older ones are forgotten, but never a pairing that still has a connection. */
const PAIRINGS_KEPT = 10;
const RETURNS_KEPT = 3;

/** A check is the packet with which a browser tries an address. Firefox counts only the answers. */
export interface Checks {
  sent?: number;
  answered?: number;
  received?: number;
}

interface Candidate {
  address?: string | null;
  port: number;
}

/** A `ConnectionRecord` holds what one connection offered, and what got through. */
export class ConnectionRecord {
  state: "waiting" | "trying" | "in use" | "lost" | "closed" = "waiting";
  endedAt?: number;
  /** This is undefined until the browser has looked for its addresses. */
  ours?: Address[];
  theirs: Address[] = [];
  /** This is true once the browser has had a pair of addresses to check. */
  hadPair = false;
  readonly checks: Checks = {};
  /** This is the pair that got through. An end is missing if the browser does not name it. */
  path?: { ours?: Address; theirs?: Address };
  private lastCounts = new Map<string, Checks>();

  get hasEnded(): boolean {
    return this.endedAt !== undefined;
  }

  end(how: "lost" | "closed"): void {
    if (this.hasEnded) return;
    this.state = how;
    this.endedAt = Date.now();
  }

  /** Add what is new in the browser's statistics, which forget a pair soon after it fails. */
  addStatistics(report: RTCStatsReport): void {
    const counts = new Map<string, Checks>();
    report.forEach((pair: RTCIceCandidatePairStats) => {
      if (pair.type !== "candidate-pair") return;
      const remote: Candidate | undefined = report.get(pair.remoteCandidateId);
      if (this.isOwnSocket(remote)) return;
      const { requestsSent: sent, responsesReceived: answered, requestsReceived: received } = pair;
      counts.set(pair.id, { sent, answered, received });
      this.hadPair = true;
      if (pair.state !== "succeeded" || (this.path && !pair.nominated)) return;
      this.path = {
        ours: addressOf(report.get(pair.localCandidateId), this.ours ?? []),
        theirs: addressOf(remote, this.theirs),
      };
    });
    for (const [id, now] of counts) {
      for (const key of ["sent", "answered", "received"] as const) {
        const count = now[key];
        if (count === undefined) continue;
        const added = Math.max(0, count - (this.lastCounts.get(id)?.[key] ?? 0));
        this.checks[key] = (this.checks[key] ?? 0) + added;
      }
    }
    this.lastCounts = counts;
  }

  /** A connection may check its own socket, which says nothing of the other side. */
  private isOwnSocket(candidate?: Candidate): boolean {
    const hasPort = ({ port }: Address) => port === candidate?.port;
    return Boolean(this.ours?.some(hasPort)) && !this.theirs.some(hasPort);
  }
}

/** Chromium leaves out an address that is hidden, but gives its port. */
function addressOf(candidate: Candidate | undefined, offered: Address[]): Address | undefined {
  if (candidate?.address) return { host: candidate.address, port: candidate.port };
  return offered.find(({ port }) => port === candidate?.port);
}

/** An `Attempt` is a scan, or one return on however many spares it takes. */
export interface Attempt {
  kind: "scan" | "return";
  startedAt: number;
  tried: ConnectionRecord[];
  /** This is the connection that the two devices went on to use. */
  used?: ConnectionRecord;
}

/** These are the pairings that got as far as an attempt, oldest first. */
export const recentPairings: PairingLog[] = [];

/** A `PairingLog` follows one pair of devices from their scan through each return. */
export class PairingLog {
  readonly attempts: Attempt[] = [];
  /** The other device says this of itself once connected. It may be anything, so it is never shown. */
  other?: { userAgent: string; version: string };
  private records: ConnectionRecord[] = [];

  constructor(readonly side: "host" | "phone") {}

  get unended(): ConnectionRecord[] {
    return this.records.filter(({ hasEnded }) => !hasEnded);
  }

  newRecord(): ConnectionRecord {
    const record = new ConnectionRecord();
    this.records = [...this.unended, record];
    return record;
  }

  /** Note that a connection has begun to try the other side's addresses. */
  trying(record: ConnectionRecord): void {
    record.state = "trying";
    this.attemptWith(record);
  }

  using(record: ConnectionRecord): void {
    record.state = "in use";
    this.attemptWith(record).used = record;
  }

  private attemptWith(record: ConnectionRecord): Attempt {
    let attempt = this.attempts.at(-1);
    if (!attempt) remember(this);
    if (!attempt || attempt.used) {
      attempt = { kind: attempt ? "return" : "scan", startedAt: Date.now(), tried: [] };
      this.attempts.push(attempt);
      if (this.attempts.length > 1 + RETURNS_KEPT) this.attempts.splice(1, 1);
    }
    if (!attempt.tried.includes(record)) attempt.tried.push(record);
    return attempt;
  }
}

function remember(pairing: PairingLog): void {
  const over = recentPairings.findIndex(({ unended }) => !unended.length);
  if (recentPairings.length >= PAIRINGS_KEPT && over >= 0) recentPairings.splice(over, 1);
  recentPairings.push(pairing);
}

/** These are the addresses that this device last put in a code for someone to scan or answer. */
export const lastOffered: { addresses?: Address[] } = {};
