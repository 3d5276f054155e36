// This widget hands a file or a link to the player, to download, share or copy.

import { useEffect, useMemo, useState } from "preact/hooks";
import { canShare, copyToClipboard, download, share } from "../../device/sharing";
import { packPictures } from "../../pictures/packing";
import type { Handout } from "../../protocol";
import { showToast } from "../../state/messages";
import type { PageSlot } from "../../state/page-slot";
import { BaseButton } from "../basics/Buttons";
import type { WidgetProps } from "../props";

import { QrCode } from "./QrCode";
import { Paragraph } from "./StaticText";

const LONGEST_SHOWN = 4000;
/** Pasting more bytes than this, pictures included, hangs a phone. */
const MOST_COPIED = 40_000_000;

const TOO_LARGE_TO_COPY = "With its pictures, this is too large to copy. Download it instead.";
const NOT_COPIED = "This browser would not copy it. Select the text below and copy it yourself.";

/** These pages were opened in order to download, and have done so. */
const downloaded = new WeakSet<PageSlot>();

/** Gather the pictures ahead of the tap, since a browser shares only straight after one. */
function usePackedPictures(widget: Handout) {
  const [words, setWords] = useState({ line: "", warnings: [] as string[] });
  const packing = useMemo(() => packPictures(widget), [widget.pictures.join()]);
  useEffect(() => {
    let wanted = true;
    setWords({ line: widget.pictures.length ? "Gathering the pictures…" : "", warnings: [] });
    void packing.then((done) => wanted && setWords(done));
    return () => {
      wanted = false;
    };
  }, [packing]);
  return { ...words, whole: async () => (await packing).after(widget.text) };
}

export function HandoutView({ widget, slot }: WidgetProps<Handout>) {
  const { label, text, file_name } = widget;
  const [problem, setProblem] = useState("");
  const [uncopied, setUncopied] = useState("");
  const shareable = useMemo(() => canShare(widget), [widget]);
  const { line, warnings, whole } = usePackedPictures(widget);
  const onDownload = async () => {
    setProblem("");
    download(file_name, await whole());
  };
  const onCopy = async () => {
    setProblem("");
    const file = await whole();
    if (file.size > MOST_COPIED) setProblem(TOO_LARGE_TO_COPY);
    else if (await copyToClipboard(widget.pictures.length ? file : text)) showToast("Copied.");
    else {
      setUncopied(await file.text());
      setProblem(NOT_COPIED);
    }
  };
  const onShare = async () => {
    setProblem("");
    if (await share(widget, await whole())) return;
    setProblem(`This browser would not share it. ${line ? "Download" : "Copy"} it instead.`);
  };
  // What is shown for copying by hand must not outlive a change, such as leaving out the secrets.
  useEffect(() => {
    setProblem("");
    setUncopied("");
  }, [text]);
  useEffect(() => {
    if (!widget.at_once || downloaded.has(slot)) return;
    downloaded.add(slot);
    void onDownload();
  }, [widget.at_once, slot]);
  const showsText = uncopied !== "" || (!line && (problem !== "" || text.length <= LONGEST_SHOWN));
  return (
    <section class="handout" aria-label={label}>
      <h2 class="heading" dir="auto">
        {label}
      </h2>
      {!file_name && <QrCode text={text} />}
      <div class="buttons">
        {file_name && <BaseButton icon="download" label="Download" press={onDownload} />}
        {shareable && <BaseButton icon="share" label="Share" press={onShare} />}
        <BaseButton icon="copy" label="Copy" press={onCopy} />
      </div>
      <div aria-live="polite">
        {line && <Paragraph widget={{ text: line, look: "hint" }} />}
        {warnings.map((text) => (
          <Paragraph key={text} widget={{ text, look: "warning" }} />
        ))}
        {problem && <Paragraph widget={{ text: problem, look: "warning" }} />}
      </div>
      {showsText && (
        <textarea
          readOnly
          rows={3}
          aria-label={label}
          value={uncopied || text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </section>
  );
}
