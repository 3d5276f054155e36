// The builder's drawings are fetched when its first page opens, which a launch into play never does.
import { type ComponentType, h } from "preact";
import { useEffect } from "preact/hooks";
import type { PageSlot } from "../state/page-slot";
import { late, NotLoaded } from "../widgets/lazy";

type Parts = typeof import("./BuilderPage");

const workbench = late(() => import("./BuilderPage"));

/** Only a page of the builder has these widgets, and that is drawn once they are here. */
export function fromTheBuilder<Props extends object>(pick: (parts: Parts) => ComponentType<Props>) {
  return (props: Props) => h(pick(workbench.parts.value as Parts), props);
}

export function Builder(props: { slot: PageSlot; top: boolean }) {
  useEffect(workbench.load, []);
  const loaded = workbench.parts.value;
  if (loaded === "failed") return <NotLoaded />;
  return loaded ? <loaded.Workbench {...props} /> : null;
}
