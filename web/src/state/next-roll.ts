import { computed, effect } from "@preact/signals";
import { drop, keepTyped, merge, newSlot, only, pageNamed, typedIn } from "./page-slot";
import { everyWidget } from "./panels";

/** The next roll, as a dock's draft holds it. All of the dock's tabs share it. */
export class NextRoll {
  readonly slot;
  readonly text = computed((): string => typedIn(this.slot, "text", ""));
  readonly secret = computed((): boolean => typedIn(this.slot, "secret", false));
  /** The keys that outlast a roll, from every tab seen so far. */
  private readonly kept = new Set<string>();

  constructor(page: string) {
    this.slot = newSlot(pageNamed(page));
    let owner: unknown;
    effect(() => {
      const draft = this.slot.draft.value;
      if (draft !== owner) this.kept.clear();
      owner = draft;
      // After a reload, the other tabs have not been seen, so the draft lists their keys.
      const listed = typedIn<string[]>(this.slot, "kept", []);
      for (const key of listed) this.kept.add(key);
      for (const widget of everyWidget(this.slot.panel.value?.widgets ?? [])) {
        for (const field of widget.type === "Chips" ? widget.chips : [widget]) {
          if (!("keep" in field && field.keep)) continue;
          this.kept.add(field.key);
          // A draft may have kept this value for good, under the plain key that would now set it.
          const plain = listed.filter((key) => field.key.startsWith(`${key} of `));
          for (const key of plain) this.kept.delete(key);
          if (plain.length) drop(draft.values, (key) => plain.includes(key));
        }
      }
      const used = Object.keys(draft.values.value).filter((key) => this.kept.has(key));
      if (String(used) !== String(listed)) keepTyped(draft, "kept", used);
    });
  }

  private get draft() {
    return this.slot.draft.peek();
  }

  write(text: string): void {
    keepTyped(this.draft, "text", text);
  }

  makeSecret(on: boolean): void {
    keepTyped(this.draft, "secret", on);
  }

  /** Clears what a roll uses up, and returns the way to put it back. */
  spend(): () => void {
    const { values, last } = this.draft;
    const before = last.peek();
    const spent = only(values.peek(), (key) => !this.kept.has(key));
    if (Object.values(spent).some(Boolean)) last.value = spent;
    drop(values, (key) => key in spent);
    const restoreText = this.spendText();
    return () => {
      values.value = { ...spent, ...values.peek() };
      last.value = before;
      restoreText();
    };
  }

  spendText(): () => void {
    const [draft, text] = [this.draft, this.text.peek()];
    this.write("");
    return () => this.giveBack(text, draft);
  }

  /** Holds on to the words of a move that has stopped to ask something. */
  waitWith(deed: string): void {
    keepTyped(this.draft, "deed", deed);
  }

  stopWaiting(cancelled: boolean): void {
    if (cancelled) this.giveBack(typedIn(this.slot, "deed", ""));
    this.waitWith("");
  }

  sameAgain(): void {
    merge(this.draft.values, this.draft.last.peek());
  }

  clearChips(): void {
    drop(this.draft.values, (key) => !this.kept.has(key));
    drop(this.draft.last, () => true);
  }

  private giveBack(text: string, draft = this.draft): void {
    if (text) keepTyped(draft, "text", [text, draft.typed.peek().text].filter(Boolean).join(" "));
  }
}
