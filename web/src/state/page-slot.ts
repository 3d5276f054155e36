import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Page, Panel, Value, Values } from "../protocol";
import { type Draft, newDraft } from "./drafts/drafts";

/** A page's place in the shell: what has been entered on it, and how Python last drew it. */
export interface Slot {
  readonly id: number;
  readonly page: Page;
  readonly draft: Signal<Draft>;
  /** Values that go when the page does: those it was opened with, its paging, a secrets switch. */
  readonly passing: Signal<Values>;
  /** The passing values and the draft's together. */
  readonly values: ReadonlySignal<Values>;
  /** On a live panel: what was changed here and is on its way to Python. */
  readonly unsaved: Signal<Values>;
  /** Undefined until Python has drawn it. */
  readonly panel: Signal<Panel | null | undefined>;
  /** The `aim` of the page that the panel was drawn for. */
  drawnFor: string;
}

let count = 0;

export function pageNamed(name: string, subject = "", values: Values = {}): Page {
  return { name, subject, actor: null, target: null, values };
}

export function newSlot(page: Page, first?: Panel, kept = newDraft()): Slot {
  const [draft, passing, panel] = [
    signal(kept),
    signal(page.values),
    signal<Slot["panel"]["value"]>(first),
  ];
  const values = computed(() => {
    const entered = draft.value.values.value;
    const some = Object.keys(entered).length > 0;
    return some ? { ...passing.value, ...entered } : passing.value;
  });
  return { id: ++count, page, draft, passing, values, unsaved: signal({}), panel, drawnFor: "" };
}

/** The move, actor and target: all that a panel's main button takes from its page. */
export function aim({ subject, actor, target }: Page): string {
  return `${subject} ${actor} ${target}`;
}

/** What the shell holds for a field, apart from the value that Python is told. */
export function typedIn<V extends Value>(slot: Slot, key: string, usual: V): V {
  const found = slot.draft.value.typed.value[key];
  return typeof found === typeof usual ? (found as V) : usual;
}

/** Nothing is kept of an empty value. */
export function keepTyped({ typed }: Draft, key: string, value: Value): void {
  if (value) merge(typed, { [key]: value });
  else drop(typed, (other) => other === key);
}

export function merge(into: Signal<Values>, values: Values): void {
  into.value = { ...into.peek(), ...values };
}

export function drop(from: Signal<Values>, unwanted: (key: string) => boolean): void {
  const values = from.peek();
  if (Object.keys(values).some(unwanted)) from.value = only(values, (key) => !unwanted(key));
}

export function only(values: Values, wanted: (key: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => wanted(key)));
}
