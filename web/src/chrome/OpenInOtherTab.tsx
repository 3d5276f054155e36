// This screen replaces the whole app while another tab plays. What this tab holds is stale, and
// nothing done here would be saved.

import { useState } from "preact/hooks";
import { download } from "../device/sharing";
import { packPictures } from "../pictures/packing";
import type { Widget } from "../protocol";
import { pythonHasAnswered } from "../state/exchange";
import { pageNamed } from "../state/page-slot";
import { everyWidget } from "../state/panels";
import { askPython } from "../state/request";
import { view } from "../state/view";
import { saving, takeOver, unsavedElsewhere } from "../storage";
import { BaseButton } from "../widgets/basics/Buttons";
import { Paragraph } from "../widgets/content/StaticText";

const TAKEN = "Sixfold is open in another tab. One plays at a time, so that no move is lost.";
const UNSAVED_THERE =
  "The other tab holds play that could not be saved, and this one would open without it. " +
  "Back up there first.";
const UNSAVED_HERE =
  "Sixfold is open in another tab, which lacks play that could not be saved here. Download a " +
  "backup, and open it there. Closing this tab, or playing here again, loses that play.";
const NO_BACKUP = "The backup could not be made.";

export function OpenInOtherTab() {
  const unsavedHere = pythonHasAnswered.value && saving.value === "not-saving";
  const [unsavedThere, setUnsavedThere] = useState(false);
  const [troubles, setTroubles] = useState<string[]>([]);
  const warned = unsavedHere || unsavedThere;
  const playHere = async () => {
    if (!warned && (await unsavedElsewhere())) setUnsavedThere(true);
    else takeOver();
  };
  let words = TAKEN;
  if (unsavedThere) words = UNSAVED_THERE;
  else if (unsavedHere) words = UNSAVED_HERE;
  return (
    <main class="elsewhere">
      <h1>Sixfold</h1>
      <p role="alert">{words}</p>
      {unsavedHere && (
        <BaseButton
          look="main"
          icon="download"
          label="Download a backup"
          press={() => backUp().then(setTroubles, () => setTroubles([NO_BACKUP]))}
        />
      )}
      <div aria-live="polite">
        {troubles.map((text) => (
          <Paragraph key={text} widget={{ text, look: "warning" }} />
        ))}
      </div>
      <BaseButton
        look={warned ? "danger" : "main"}
        label={warned ? "Play here without it" : "Play here instead"}
        press={playHere}
      />
    </main>
  );
}

/** Download what the page "Back up" would, and return the warnings that it would show. */
async function backUp(): Promise<string[]> {
  const pages = [pageNamed("backup", "", { secrets: true })];
  let widgets: Widget[];
  do {
    const { panels } = await askPython({
      ...view.peek().settings,
      campaign: "",
      seat: "gm",
      pages,
    });
    if (panels[0]?.refusal) return [panels[0].refusal];
    widgets = everyWidget(panels[0]?.widgets ?? []);
  } while (widgets.some((widget) => widget.type === "Progress"));
  const file = widgets.find((widget) => widget.type === "Handout");
  if (!file) return [NO_BACKUP];
  const packed = await packPictures(file);
  download(file.file_name, packed.after(file.text));
  const warnings = widgets.flatMap((widget) =>
    widget.type === "Prose" && widget.look === "warning" ? [widget.text] : [],
  );
  return [...warnings, ...packed.warnings];
}
