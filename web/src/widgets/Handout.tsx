import { useEffect, useMemo, useState } from "preact/hooks";
import { canShare, copy, download, share } from "../device/handing-out";
import type { Handout } from "../protocol";
import { say } from "../state/messages";
import { Tap } from "./Buttons";
import { Paragraph } from "./Reference";

const LONGEST_SHOWN = 4000;
const QR_BYTES = 2953;
const TOO_LONG = "This is too long for a QR code. Send the link instead.";
const NO_PICTURES = "The pictures could not be read, so the file is without them.";
const NO_QR = "The QR code could not be drawn. Send the link instead.";

/** Packed ahead of the tap, since a browser shares only straight after one. */
function usePacked({ text, pictures }: Handout) {
  const [words, setWords] = useState({ line: "", warnings: [] as string[] });
  const packing = useMemo(() => {
    if (!pictures.length) return;
    return import("../pictures/files").then(({ packed }) => packed(pictures));
  }, [pictures.join()]);
  useEffect(() => {
    let wanted = true;
    setWords({ line: packing ? "Gathering the pictures…" : "", warnings: [] });
    packing?.then(
      (done) => wanted && setWords(done),
      () => wanted && setWords({ line: "", warnings: [NO_PICTURES] }),
    );
    return () => {
      wanted = false;
    };
  }, [packing]);
  return {
    ...words,
    whole: () => packing?.then((done) => done.after(text)).catch(() => undefined),
  };
}

export function Takeaway({ widget }: { widget: Handout }) {
  const { label, text, file_name } = widget;
  const [problem, setProblem] = useState("");
  const shareable = useMemo(() => canShare(widget), [widget]);
  const { line, warnings, whole } = usePacked(widget);
  const onDownload = async () => {
    setProblem("");
    download(widget, await whole());
  };
  const onCopy = async () => {
    setProblem("");
    if (await copy(text)) say(line ? "Copied, without the pictures." : "Copied.");
    else setProblem("This browser would not copy it. Select the text below and copy it yourself.");
  };
  const onShare = async () => {
    setProblem("");
    if (await share(widget, await whole())) return;
    setProblem(`This browser would not share it. ${line ? "Download" : "Copy"} it instead.`);
  };
  return (
    <section class="handout" aria-label={label}>
      <h2 class="heading" dir="auto">
        {label}
      </h2>
      {!file_name && <QrCode text={text} />}
      <div class="buttons">
        {file_name && <Tap icon="download" label="Download" press={onDownload} />}
        {shareable && <Tap icon="share" label="Share" press={onShare} />}
        <Tap icon="copy" label="Copy" press={onCopy} />
      </div>
      <div aria-live="polite">
        {line && <Paragraph widget={{ text: line, look: "hint" }} />}
        {warnings.map((text) => (
          <Paragraph key={text} widget={{ text, look: "warning" }} />
        ))}
        {problem && <Paragraph widget={{ text: problem, look: "warning" }} />}
      </div>
      {(problem || (text.length <= LONGEST_SHOWN && !line)) && (
        <textarea
          readOnly
          rows={3}
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </section>
  );
}

export function QrCode({ text }: { text: string }) {
  const [modules, setModules] = useState<boolean[][] | "failed">([]);
  const fits = new Blob([text]).size <= QR_BYTES;
  useEffect(() => {
    if (!fits) return;
    import("qr")
      .then(({ encodeQR }) => setModules(encodeQR(text, "raw", { ecc: "low", border: 4 })))
      .catch(() => setModules("failed"));
  }, [text, fits]);

  if (!fits || modules === "failed") {
    return <Paragraph widget={{ text: fits ? NO_QR : TOO_LONG, look: "hint" }} />;
  }
  if (!modules.length) return <div class="qr" />;
  const path = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <path d={path.join("")} />
    </svg>
  );
}
