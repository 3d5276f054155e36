// This button has the book's file made, downloads it, and then offers to share it.

import { useState } from "preact/hooks";
import { download, openShareSheet } from "../device/sharing";
import type { SaveBook } from "../protocol";
import { busyWith } from "../state/request";
import { BaseButton } from "../widgets/basics/Buttons";
import { Paragraph } from "../widgets/content/StaticText";
import type { WidgetProps } from "../widgets/props";
import { makeBookFile } from "./making";

const NOT_SHARED = "This browser would not share it. Send it from your downloads instead.";

/** An `Outcome` is that of the last tap, for the edition that `of` named then. */
interface Outcome {
  of: SaveBook;
  file?: File;
  warnings: string[];
}

export function SaveBookButton({ widget }: WidgetProps<SaveBook>) {
  const [working, setWorking] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  // A file of another edition is not offered, since it may hold secrets.
  const { file, warnings = [] } = outcome?.of === widget ? outcome : {};
  const save = async () => {
    setWorking(true);
    try {
      const made = await makeBookFile(widget);
      download(made.file.name, made.file);
      setOutcome({ of: widget, ...made });
    } catch (error) {
      setOutcome({ of: widget, warnings: [(error as Error).message] });
    }
    setWorking(false);
  };
  // A browser shares only straight after a tap, so this cannot follow the making by itself.
  const share = async (made: File) => {
    if (await openShareSheet({ files: [made] })) return;
    setOutcome({ of: widget, file: made, warnings: [NOT_SHARED] });
  };
  return (
    <div class="stack save-book">
      <div class="buttons">
        <BaseButton
          icon="download"
          label={widget.label}
          off={working}
          press={() => busyWith(save)}
        />
        {file && navigator.canShare?.({ files: [file] }) && (
          <BaseButton icon="share" label="Share" title={file.name} press={() => share(file)} />
        )}
      </div>
      <div aria-live="polite">
        {working && <Paragraph widget={{ text: "Making the file…", look: "hint" }} />}
        {!working && file && <Paragraph widget={{ text: `Made ${file.name}`, look: "hint" }} />}
        {warnings.map((text) => (
          <Paragraph key={text} widget={{ text, look: "warning" }} />
        ))}
      </div>
    </div>
  );
}
