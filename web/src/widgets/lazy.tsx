// Code that a launch into play never needs, and that is fetched when a page does.
import { signal } from "@preact/signals";
import { Paragraph } from "./content/Table";

export function late<Module>(importing: () => Promise<Module>) {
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
