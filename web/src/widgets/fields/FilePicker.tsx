// Ways for text to come in: a file, or the camera.
import { useEffect, useRef, useState } from "preact/hooks";
import { scan } from "../../device/camera";
import { TABLE_LINK } from "../../live/peers";
import type { FilePick, Scanner } from "../../protocol";
import { clearDraft } from "../../state/drafts/drafts";
import { refusal, showToast } from "../../state/messages";
import { openTableLink } from "../../state/navigation/history";
import { closeDialog } from "../../state/navigation/location";
import type { PageSlot } from "../../state/page-slot";
import { mergeValues } from "../../state/values";
import { Tap } from "../basics/Buttons";
import { Icon } from "../basics/Icon";
import { Paragraph } from "../content/Table";
import { withoutPictures } from "../LazyPictures";
import type { Drawn } from "./values";

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = reader.result as string;
      resolve(file.size ? url.slice(url.lastIndexOf(",") + 1) : "");
    };
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

const pathOf = (file: File) => file.webkitRelativePath || file.name;

/** A folder also holds pictures, and its editor's hidden settings. */
function wanted({ takes, endings }: FilePick, files: File[]): File[] {
  const fits = (path: string) =>
    !path.includes("/.") && endings.some((ending) => path.toLowerCase().endsWith(ending));
  return files
    .filter((file) => takes !== "folder" || fits(pathOf(file)))
    .sort((one, other) => (pathOf(one) < pathOf(other) ? -1 : 1));
}

/** Keeps the pictures of a file that was pasted as text, and puts the rest into the page. */
export async function pasteFile(slot: PageSlot, key: string, text: string): Promise<void> {
  const pasted = new File([text], "");
  const { file, trouble } = await withoutPictures(pasted, pasted.size);
  refusal.value = trouble;
  mergeValues(slot.draft.peek().values, { [key]: await file.text() });
}

export function FilePicker({ widget, slot }: Drawn<FilePick>) {
  const { key, label, takes } = widget;
  const chosen = takes === "file" && slot.values.value[key] && slot.values.value[`${key} name`];
  const read = async (picked: File[]) => {
    const [first, ...others] = wanted(widget, picked);
    if (!first) throw new Error(`No file in that folder ends in ${widget.endings.join(", ")}.`);
    const { file, trouble } = widget.pictures
      ? await withoutPictures(first, widget.most_bytes)
      : { file: first, trouble: "" };
    const files = [file, ...others];
    const size = files.reduce((sum, each) => sum + each.size, 0);
    if (size > widget.most_bytes) throw new Error(widget.too_large);
    if (!size) throw new Error(`${file.name} is empty.`);
    refusal.value = trouble;
    const data = await Promise.all(files.map(base64Of));
    mergeValues(slot.draft.peek().values, {
      [key]: takes === "file" ? data.join("") : data,
      [`${key} name`]: takes === "file" ? file.name : files.map(pathOf),
    });
  };
  return (
    <label class="button is-plain file">
      {/* No `accept`: iOS greys out .json files with one. */}
      <input
        type="file"
        multiple={takes !== "file"}
        {...(takes === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const picked = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (!picked.length) return;
          read(picked).catch((error) => {
            refusal.value = error.message;
          });
        }}
      />
      <Icon name="upload" />
      <span class="words">
        {label}
        {chosen && <small dir="auto"> {chosen}</small>}
      </span>
    </label>
  );
}

export function QrScanner({ widget, slot }: Drawn<Scanner>) {
  const [on, setOn] = useState(false);
  const [problem, setProblem] = useState("");
  const video = useRef<HTMLVideoElement>(null);

  // Scanned or pasted, a table's link is for another page. A backup may merely mention one.
  const given = `${slot.values.value[widget.key] ?? ""}`;
  useEffect(() => {
    if (given) setProblem(""); // The link has come some other way.
    if (!TABLE_LINK.test(given) || given.includes("{")) return;
    clearDraft(slot.draft.peek());
    closeDialog(slot);
    openTableLink(given);
  }, [given, slot]);

  useEffect(() => {
    if (!on || !video.current) return;
    setProblem("");
    const scanning = scan(video.current, "environment", (text) => {
      mergeValues(slot.draft.peek().values, { [widget.key]: text });
      showToast("Code read.");
      setOn(false);
    }).catch((error) => {
      setProblem(`${error.message} Paste the link instead.`);
      setOn(false);
    });
    return () => void scanning.then((stop) => stop?.());
  }, [on, slot, widget.key]);

  return (
    <div class="scanner">
      {on && <video ref={video} muted playsInline aria-label="What the camera sees" />}
      <Tap icon="scan" label={on ? "Stop the camera" : widget.label} press={() => setOn(!on)} />
      <div aria-live="polite">
        {problem && <Paragraph widget={{ text: problem, look: "warning" }} />}
      </div>
    </div>
  );
}
