// This component fetches the builder when its first page opens, which a launch into play never does.

import { useEffect } from "preact/hooks";
import type { PageSlot } from "../state/page-slot";
import { lazyModule, NotLoaded } from "../widgets/lazy";

const builder = lazyModule(() => import("./BuilderPage"));

export function LazyBuilderPage(props: { slot: PageSlot; top: boolean }) {
  useEffect(builder.load, []);
  const loaded = builder.parts.value;
  if (loaded === "failed") return <NotLoaded />;
  return loaded ? <loaded.BuilderPage {...props} /> : null;
}
