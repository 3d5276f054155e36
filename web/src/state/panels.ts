// Questions about a panel's widgets.
import type { Panel, Widget } from "../protocol";

export function everyWidget(widgets: Widget[]): Widget[] {
  return widgets.flatMap((widget) =>
    "widgets" in widget ? [widget, ...everyWidget(widget.widgets)] : [widget],
  );
}

export function fieldKeys(widgets: Widget[]): string[] {
  return everyWidget(widgets).flatMap((widget) => {
    if (widget.type === "Chips") return widget.chips.map((chip) => chip.key);
    return "key" in widget ? [widget.key] : [];
  });
}

export function takesTyping(widgets: Widget[]): boolean {
  return everyWidget(widgets).some(({ type }) => ["Text", "Number", "Tags"].includes(type));
}

/** Tells one question from the next. */
export function questionIn(panel?: Panel | null): string {
  if (!panel) return "";
  const faces = everyWidget(panel.widgets).find((widget) => widget.type === "Faces");
  const answer = faces?.answer ?? panel.main?.action;
  return answer?.type === "Answer" ? `${answer.entry} ${answer.step}` : panel.title;
}

/** Each widget with a name that outlasts a change to its neighbours, so that focus does too. */
export function named(widgets: Widget[]): [string, Widget][] {
  const seen = new Map<string, number>();
  return widgets.map((widget) => {
    const name = `${widget.type} ${nameOf(widget)}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name} ${seen.get(name)}`, widget];
  });
}

function nameOf(widget: Widget): string | number {
  if ("key" in widget) return widget.key;
  if (widget.type === "Card" || widget.type === "Token") return widget.id;
  if (widget.type === "Faces") return `${widget.answer.entry} ${widget.answer.step}`;
  // A section's title may be a name that is being typed inside it.
  if (widget.type === "Section") return `${widget.look} ${fieldKeys(widget.widgets)[0] ?? ""}`;
  return "";
}

/** Odds, warnings, progress and files are of the values that were drawn, and of no others. */
function isAboutTheValues(widget: Widget): boolean {
  if (widget.type === "Prose") return widget.look === "warning";
  return ["OddsBar", "Histogram", "Progress", "Handout"].includes(widget.type);
}

/** A refused panel stops short, perhaps before the very field that needs mending. */
export function mended(old: Panel, fresh: Panel): Panel {
  if (!fresh.refusal || fresh.tab !== old.tab) return fresh;
  const present = new Set(named(fresh.widgets).map(([name]) => name));
  const lacking = named(old.widgets)
    .filter(([name, widget]) => !present.has(name) && !isAboutTheValues(widget))
    .map(([, widget]) => widget);
  return { ...fresh, widgets: [...fresh.widgets, ...lacking], main: fresh.main ?? old.main };
}
