// This component shows who and what is in play, in one row over the story or in a column beside it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Widget } from "../protocol";
import { slots } from "../state/screens";
import { Widgets } from "../widgets/Widgets";

/** Return the heading that a widget goes under, or "" for the buttons that add something. */
function groupOf(widget: Widget): string {
  if (widget.type === "Card") return widget.foe ? "Foes" : "Party";
  if (widget.type === "Button") return widget.icon === "add" ? "" : "Foes";
  if (widget.type !== "Token") return "";
  if (widget.clock) return "Clocks";
  return widget.icon === "thread" ? "Threads" : "People and places";
}

function bringIntoView(member?: Element | null): void {
  member?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showTarget(strip: HTMLElement | null): void {
  bringIntoView(strip?.querySelector('[data-role="Target"]'));
}

export function InPlayStrip() {
  const widgets = slots.foes.panel.value?.widgets ?? [];
  const titles = [...new Set(widgets.map(groupOf).filter(Boolean)), ""];
  const strip = useRef<HTMLElement>(null);
  const known = useRef<Element[]>([]);
  const cards = widgets.filter((widget) => widget.type === "Card");
  const lineUp = cards.map(({ id, name, role }) => `${id} ${name} ${role}`).join();
  // One newcomer is brought into view. Several at once are a campaign being opened.
  useLayoutEffect(() => {
    const members = [...(strip.current?.querySelectorAll(".card-chip, .token") ?? [])];
    const [fresh, ...others] = members.filter((member) => !known.current.includes(member));
    known.current = members;
    if (!fresh || others.length) return;
    bringIntoView(fresh);
    showTarget(strip.current);
  }, [widgets]);
  // Another's roll leaves the strip alone, since the player may be looking along it.
  useLayoutEffect(() => showTarget(strip.current), [lineUp]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => showTarget(strip.current));
    if (strip.current) observer.observe(strip.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section ref={strip} class="foes" aria-label="In play">
      {titles.map((title) => {
        const members = widgets.filter((widget) => groupOf(widget) === title);
        return (
          members.length > 0 && (
            <div key={title} class={title ? "kind" : "kind adds"}>
              {title && <h2 class="heading">{title}</h2>}
              <Widgets widgets={members} slot={slots.foes} />
            </div>
          )
        );
      })}
    </section>
  );
}
