// The one keeper of drafts: whatever is typed stays here until it is sent or cleared.
import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Values } from "../../protocol";
import { isOf, type Parts, readAll, readAtOnce, type Saved, write } from "./store";

const BLANK: Parts = { values: {}, typed: {}, last: {} };

/** What has been entered on one page, in one seat, in one campaign. */
export interface Draft {
  /** The page's fields, as Python is told them. */
  readonly values: Signal<Values>;
  /** What Python is not told yet, such as a deed, half a phrase, or one die of two. */
  readonly typed: Signal<Values>;
  /** What a dock's last roll cleared away. */
  readonly last: Signal<Values>;
}

const drafts = new Map<string, Draft>();
/** The newest that is known of each draft, whether or not its page has been opened. */
const saved = readAtOnce();

export function newDraft({ values, typed, last } = BLANK): Draft {
  return { values: signal(values), typed: signal(typed), last: signal(last) };
}

export function draftAt(address: string): Draft {
  const known = drafts.get(address);
  if (known) return known;
  const draft = newDraft(saved.get(address)?.parts);
  drafts.set(address, draft);
  effect(() => {
    const parts = { values: draft.values.value, typed: draft.typed.value, last: draft.last.value };
    if (same(parts, saved.get(address)?.parts ?? BLANK)) return;
    saved.set(address, { at: Date.now(), parts });
    write(address, saved);
  });
  return draft;
}

export function everyDraft(): Values[] {
  return [...saved.values()].map(({ parts }) => parts.values);
}

export function clear(draft: Draft): void {
  fill(draft, BLANK);
}

/** Those of a campaign's pages, and of any page about the save. */
export function eraseDrafts(save: string): void {
  for (const address of [...saved.keys()]) {
    if (isOf(address, save)) clear(draftAt(address));
  }
}

/** Brings back what a launch could not read at once: long drafts, and those cut off by a kill. */
export async function recoverDrafts(): Promise<void> {
  for (const [address, found] of await readAll()) {
    if (found.at <= (saved.get(address)?.at ?? -1)) continue;
    saved.set(address, found);
    const draft = drafts.get(address);
    if (draft) fill(draft, found.parts);
  }
}

function fill(draft: Draft, { values, typed, last }: Saved["parts"]): void {
  batch(() => {
    draft.values.value = values;
    draft.typed.value = typed;
    draft.last.value = last;
  });
}

function same(one: Parts, other: Parts): boolean {
  return one.values === other.values && one.typed === other.typed && one.last === other.last;
}
