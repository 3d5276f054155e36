// This button copies a link for the app on an iOS Home Screen. iOS opens a link in the browser,
// which shares no storage with that app.

import { useState } from "preact/hooks";
import { outsideIosApp } from "../device/install";
import { copyToClipboard } from "../device/sharing";
import { dialogs } from "../state/navigation/location";
import { BaseButton } from "../widgets/basics/Buttons";

const WHY = "Is Sixfold on your Home Screen? Links open here, where its saves are not.";
const COPIED = "Copied. In the app, choose “Open a link, QR code or backup”, and paste it.";
const REFUSED = "This browser would not copy it. Copy the link from its message instead.";

export function CopyLinkForApp() {
  const [words, setWords] = useState(WHY);
  const page = dialogs.value.at(-1)?.page;
  const link = page?.name === "receive" && page.values.text;
  if (!outsideIosApp || typeof link !== "string") return null;
  const press = async () => setWords((await copyToClipboard(link)) ? COPIED : REFUSED);
  return (
    <>
      <p class="prose is-hint" aria-live="polite">
        {words}
      </p>
      <BaseButton icon="copy" label="Copy the link for the app" press={press} />
    </>
  );
}
