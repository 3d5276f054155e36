// This component draws a row of tabs that the arrow keys can move through.

import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  tabs: { id: string; label: ComponentChildren }[];
  chosen: string;
  pick(id: string): void;
}

export function Tabs({ label, tabs, chosen, pick }: Props) {
  const at = tabs.findIndex((tab) => tab.id === chosen);
  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const next = buttons.at(to % buttons.length);
    next?.focus();
    next?.click();
  };
  const size = tabs.length > 6 ? "is-many" : "";
  return (
    <div class={`tabs ${size}`} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={index === at}
          tabIndex={index === Math.max(at, 0) ? 0 : -1}
          onClick={() => pick(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
