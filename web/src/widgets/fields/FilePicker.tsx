// This widget reads a file, several files or a folder into the page's values.

import type { FilePick } from "../../protocol";
import { refusal } from "../../state/messages";
import type { PageSlot } from "../../state/page-slot";
import { mergeValues } from "../../state/values";
import { Icon } from "../basics/Icon";

import { withoutPictures } from "../LazyPictures";
import type { WidgetProps } from "../props";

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

/** Return the files to read, in order. A folder also holds pictures and hidden settings. */
function filesToRead({ takes, endings }: FilePick, files: File[]): File[] {
  const fits = (path: string) =>
    !path.includes("/.") && endings.some((ending) => path.toLowerCase().endsWith(ending));
  return files
    .filter((file) => takes !== "folder" || fits(pathOf(file)))
    .sort((one, other) => (pathOf(one) < pathOf(other) ? -1 : 1));
}

/** Store the pictures of a file that was pasted as text, and put the rest into the page. */
export async function pasteFile(slot: PageSlot, key: string, text: string): Promise<void> {
  const pasted = new File([text], "");
  const { file, trouble } = await withoutPictures(pasted, pasted.size);
  refusal.value = trouble;
  mergeValues(slot.draft.peek().values, { [key]: await file.text() });
}

export function FilePicker({ widget, slot }: WidgetProps<FilePick>) {
  const { key, label, takes } = widget;
  const chosen = takes === "file" && slot.values.value[key] && slot.values.value[`${key} name`];
  const read = async (picked: File[]) => {
    const [first, ...others] = filesToRead(widget, picked);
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
      {/* There is no `accept`, because iOS greys out .json files with one. */}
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
