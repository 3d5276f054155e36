// This module owns every draft. Whatever is typed stays here until it is sent or cleared.

import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Values } from "../../protocol";
import { belongsToSave } from "./address";
import { type DraftParts, readAllDrafts, readLocalDrafts, storeDraft } from "./store";

const BLANK: DraftParts = { values: {}, typed: {}, last: {} };

/** A `Draft` holds what has been entered on one page, in one seat, in one campaign. */
export interface Draft {
  /** These are the page's fields, as Python is told them. */
  readonly values: Signal<Values>;
  /** Python has not been told these yet: a move's text, half a phrase, or one die of two. */
  readonly typed: Signal<Values>;
  /** These are the values that a dock's last roll cleared away. */
  readonly last: Signal<Values>;
}

const drafts = new Map<string, Draft>();
/** This holds the newest version of each draft, whether or not its page has been opened. */
const saved = readLocalDrafts();

export function newDraft({ values, typed, last } = BLANK): Draft {
  return { values: signal(values), typed: signal(typed), last: signal(last) };
}

/** Return the draft with this address. Every change to it is stored. */
export function draftAt(address: string): Draft {
  const known = drafts.get(address);
  if (known) return known;
  const draft = newDraft(saved.get(address)?.parts);
  drafts.set(address, draft);
  effect(() => {
    const parts = { values: draft.values.value, typed: draft.typed.value, last: draft.last.value };
    if (same(parts, saved.get(address)?.parts ?? BLANK)) return;
    saved.set(address, { at: Date.now(), parts });
    storeDraft(address, saved);
  });
  return draft;
}

/** Return the field values of every draft. */
export function everyDraft(): Values[] {
  return [...saved.values()].map(({ parts }) => parts.values);
}

export function clearDraft(draft: Draft): void {
  setParts(draft, BLANK);
}

/** Clear the drafts of a campaign's pages, and of any page about the save. */
export function eraseDrafts(save: string): void {
  for (const address of [...saved.keys()]) {
    if (belongsToSave(address, save)) clearDraft(draftAt(address));
  }
}

/** Bring back what a launch could not read at once: long drafts, and those cut off by a kill. */
export async function recoverDrafts(): Promise<void> {
  for (const [address, found] of await readAllDrafts()) {
    if (found.at <= (saved.get(address)?.at ?? -1)) continue;
    saved.set(address, found);
    const draft = drafts.get(address);
    if (draft) setParts(draft, found.parts);
  }
}

function setParts(draft: Draft, { values, typed, last }: DraftParts): void {
  batch(() => {
    draft.values.value = values;
    draft.typed.value = typed;
    draft.last.value = last;
  });
}

function same(one: DraftParts, other: DraftParts): boolean {
  return one.values === other.values && one.typed === other.typed && one.last === other.last;
}
