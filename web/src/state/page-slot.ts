// This module defines the slot in which the shell holds one page of a screen or a dialog.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Page, Panel, Value, Values, Widget } from "../protocol";
import { type Draft, newDraft } from "./drafts/drafts";
import { everyWidget } from "./panels";
import { dropValues, mergeValues } from "./values";

/** A `PageSlot` holds one page: what has been entered on it, and how Python last drew it. */
export interface PageSlot {
  readonly id: number;
  readonly page: Page;
  readonly draft: Signal<Draft>;
  /** These values go when the page closes: its opening values, its paging, a secrets switch. */
  readonly transient: Signal<Values>;
  /** This combines the transient values with those of the draft. */
  readonly values: ReadonlySignal<Values>;
  /** On a live panel, this holds the changes that are on their way to Python. */
  readonly unsaved: Signal<Values>;
  /** This is undefined until Python has drawn the page. */
  readonly panel: Signal<Panel | null | undefined>;
  /** This is the `moveKey` of the page that the panel was drawn for. */
  drawnFor: string;
}

let lastId = 0;

export function pageNamed(name: string, subject = "", values: Values = {}): Page {
  return { name, subject, actor: null, target: null, values };
}

/** Make a slot for a page. `firstPanel` is shown until Python has drawn the page. */
export function newSlot(page: Page, firstPanel?: Panel, firstDraft = newDraft()): PageSlot {
  const draft = signal(firstDraft);
  const transient = signal(page.values);
  const panel = signal<Panel | null | undefined>(firstPanel);
  const values = computed(() => {
    const entered = draft.value.values.value;
    return Object.keys(entered).length ? { ...transient.value, ...entered } : transient.value;
  });
  return { id: ++lastId, page, draft, transient, values, unsaved: signal({}), panel, drawnFor: "" };
}

/** Return every widget of the slot's panel, nested ones too, without subscribing to the panel. */
export function widgetsIn(slot: PageSlot): Widget[] {
  return everyWidget(slot.panel.peek()?.widgets ?? []);
}

/** Return the move, actor and target as one key. A main button depends on nothing else. */
export function moveKey({ subject, actor, target }: Page): string {
  return `${subject} ${actor} ${target}`;
}

/** Return what is typed under `key` and not yet sent to Python, or else `fallback`. */
export function getTyped<V extends Value>(slot: PageSlot, key: string, fallback: V): V {
  const found = slot.draft.value.typed.value[key];
  return typeof found === typeof fallback ? (found as V) : fallback;
}

/** Keep what is typed under `key`. An empty value removes the key. */
export function setTyped({ typed }: Draft, key: string, value: Value): void {
  if (value) mergeValues(typed, { [key]: value });
  else dropValues(typed, (other) => other === key);
}
