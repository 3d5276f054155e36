// This module fetches code that a launch into play never needs, once a page does need it.

import { signal } from "@preact/signals";
import { Paragraph } from "./content/StaticText";

/** Return a signal for a module, and the function that starts loading it. */
export function lazyModule<Module>(importing: () => Promise<Module>) {
  const parts = signal<Module | "failed" | undefined>(undefined);
  const load = () => {
    importing().then(
      (loaded) => (parts.value = loaded),
      () => (parts.value = "failed"),
    );
  };
  return { parts, load };
}

export function NotLoaded() {
  const text = "This part of Sixfold is not stored here yet. Connect, and reload.";
  return <Paragraph widget={{ text, look: "warning" }} />;
}
