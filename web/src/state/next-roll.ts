// This module holds what has been set up in a dock for the next roll.

import { computed, effect } from "@preact/signals";
import { ownerlessKeys } from "./drafts/migrations";
import { getTyped, newSlot, pageNamed, setTyped } from "./page-slot";
import { keptFieldKeys } from "./panels";
import { dropValues, filterValues, mergeValues } from "./values";

/** A `NextRoll` reads and edits the draft of a dock, which all of the dock's tabs share. */
export class NextRoll {
  readonly slot;
  readonly text = computed((): string => getTyped(this.slot, "text", ""));
  readonly secret = computed((): boolean => getTyped(this.slot, "secret", false));
  /** These keys outlast a roll. They come from every tab that has been seen so far. */
  private readonly keptKeys = new Set<string>();

  constructor(page: string) {
    this.slot = newSlot(pageNamed(page));
    let owner: unknown;
    effect(() => {
      const draft = this.slot.draft.value;
      if (draft !== owner) this.keptKeys.clear();
      owner = draft;
      // After a reload, the other tabs have not been seen, so the draft lists their keys.
      const listed = getTyped<string[]>(this.slot, "kept", []);
      for (const key of listed) this.keptKeys.add(key);
      const shown = keptFieldKeys(this.slot.panel.value?.widgets ?? []);
      for (const key of shown) this.keptKeys.add(key);
      const obsolete = ownerlessKeys(listed, shown);
      for (const key of obsolete) this.keptKeys.delete(key);
      dropValues(draft.values, (key) => obsolete.includes(key));
      const used = Object.keys(draft.values.value).filter((key) => this.keptKeys.has(key));
      if (String(used) !== String(listed)) setTyped(draft, "kept", used);
    });
  }

  private get draft() {
    return this.slot.draft.peek();
  }

  setText(text: string): void {
    setTyped(this.draft, "text", text);
  }

  setSecret(on: boolean): void {
    setTyped(this.draft, "secret", on);
  }

  /** Clear what a roll uses up, and return a function that puts it back. */
  consume(): () => void {
    const [restoreValues, restoreText] = [this.consumeValues(), this.consumeText()];
    return () => {
      restoreValues();
      restoreText();
    };
  }

  /** Clear the values that last for one roll, and return a function that puts them back. */
  consumeValues(): () => void {
    const { values, last } = this.draft;
    const before = last.peek();
    const spent = filterValues(values.peek(), (key) => !this.keptKeys.has(key));
    if (Object.values(spent).some(Boolean)) last.value = spent;
    dropValues(values, (key) => key in spent);
    return () => {
      values.value = { ...spent, ...values.peek() };
      last.value = before;
    };
  }

  /** Clear the text alone, and return a function that puts it back. */
  consumeText(): () => void {
    const [draft, text] = [this.draft, this.text.peek()];
    this.setText("");
    return () => this.restoreText(text, draft);
  }

  /** Keep the text of a move that has stopped to ask something. */
  keepWaitingText(text: string): void {
    setTyped(this.draft, "deed", text);
  }

  /** Forget the text of the waiting move, or put it back if the move was cancelled. */
  stopWaiting(cancelled: boolean): void {
    if (cancelled) this.restoreText(getTyped(this.slot, "deed", ""));
    this.keepWaitingText("");
  }

  /** Set the chips as they were for the last roll. */
  sameAgain(): void {
    mergeValues(this.draft.values, this.draft.last.peek());
  }

  clearChips(): void {
    dropValues(this.draft.values, (key) => !this.keptKeys.has(key));
    dropValues(this.draft.last, () => true);
  }

  private restoreText(text: string, draft = this.draft): void {
    if (text) setTyped(draft, "text", [text, draft.typed.peek().text].filter(Boolean).join(" "));
  }
}
