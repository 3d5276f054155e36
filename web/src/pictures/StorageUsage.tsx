// This widget shows what takes up the storage on this device, and clears unused pictures.

import { useEffect, useMemo, useState } from "preact/hooks";
import { howToMakeRoom, percent, sizesByName, useStorageUsage } from "../chrome/storage-advice";
import type { StorageReport } from "../protocol";
import { everyDraft } from "../state/drafts/drafts";
import { refusal, showToast } from "../state/messages";
import { openDialog } from "../state/navigation/location";
import { copyIsCurrent, saving } from "../storage";
import type { Usage } from "../storage/usage";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Paragraph, Table } from "../widgets/content/StaticText";
import type { WidgetProps } from "../widgets/props";
import { countPictures, formatBytes } from "./format";
import { deletePictures, pictureSizes, storedCount } from "./store";

/** Below this share of the room, advice to delete something would only alarm. */
const WORTH_FREEING = 0.1;
const UNSURE = "No picture can be cleared until both stores of the saves can be read and written.";

/** Return the hashes that drafts mention: in a field not yet sent, or a file not yet imported. */
function hashesInDrafts(): string[] {
  const texts = everyDraft().flatMap((values) =>
    Object.entries(values).map(([key, value]) => {
      try {
        return `${key} name` in values ? atob(`${value}`) : `${value}`;
      } catch {
        return "";
      }
    }),
  );
  return texts.flatMap((text) => text.match(/\b[0-9a-f]{32}\b/g) ?? []);
}

const SizeTable = ({ title, rows }: { title: string; rows: string[][] }) => (
  <Table widget={{ type: "Grid", title, columns: [], rows, tones: [] }} />
);

export function StorageUsage({ widget }: WidgetProps<StorageReport>) {
  const usage = useStorageUsage();
  const [stored, setStored] = useState<Map<string, number>>();
  const measure = () => pictureSizes().then(setStored, () => setStored(new Map()));
  useEffect(() => void measure(), [storedCount.value]);
  if (!usage || !stored) return null;
  return (
    <>
      <SavesUsage usage={usage} />
      <PicturesUsage widget={widget} stored={stored} onCleared={measure} />
    </>
  );
}

function SavesUsage({ usage }: { usage: Usage }) {
  const worthFreeing = usage.used > usage.limit * WORTH_FREEING || saving.value !== "saved";
  const advice = worthFreeing ? howToMakeRoom(usage) : undefined;
  const way = advice?.link;
  const rows = sizesByName(usage).map(([name, size]) => [
    name.charAt(0).toUpperCase() + name.slice(1),
    formatBytes(size),
  ]);
  return (
    <>
      <SizeTable title={`Saves: ${percent(usage.used, usage)} of their space`} rows={rows} />
      {advice && <Paragraph widget={{ text: advice.text, look: "hint" }} />}
      {way && <BaseButton label={way.label} {...OPENS_DIALOG} press={() => openDialog(way.page)} />}
    </>
  );
}

interface PicturesProps {
  widget: StorageReport;
  /** This gives the size of each stored picture, by its hash. */
  stored: Map<string, number>;
  onCleared(): void;
}

function PicturesUsage({ widget, stored, onCleared }: PicturesProps) {
  const drafted = useMemo(hashesInDrafts, []);
  const inSaves = new Set(Object.values(widget.holders).flat());
  const loose = [...stored.keys()].filter((hash) => !inSaves.has(hash));
  const unused = loose.filter((hash) => !drafted.includes(hash));
  const total = (hashes: string[]) =>
    hashes.reduce((sum, hash) => sum + (stored.get(hash) ?? 0), 0);
  const rows = Object.entries({
    ...widget.holders,
    Drafts: loose.filter((hash) => drafted.includes(hash)),
    Unused: unused,
  })
    .map(([name, hashes]) => ({ name, hashes: hashes.filter((hash) => stored.has(hash)) }))
    .filter(({ hashes }) => hashes.length)
    .sort((one, other) => total(other.hashes) - total(one.hashes))
    .map(({ name, hashes }) => [
      `${name}\n${countPictures(hashes.length)}`,
      formatBytes(total(hashes)),
    ]);
  const bothStoresWork = saving.value === "saved" && copyIsCurrent.value;
  const whyNotClear = widget.refusal || (bothStoresWork ? "" : UNSURE);
  const clear = async () => {
    try {
      await deletePictures(unused);
      showToast(`Cleared ${countPictures(unused.length)}, of ${formatBytes(total(unused))}.`);
    } catch {
      refusal.value = "This browser would not clear them.";
    }
    onCleared();
  };
  if (!stored.size) return null;
  return (
    <>
      <SizeTable title={`Pictures: ${formatBytes(total([...stored.keys()]))}`} rows={rows} />
      {unused.length > 0 &&
        (whyNotClear ? (
          <Paragraph widget={{ text: whyNotClear, look: "warning" }} />
        ) : (
          <BaseButton icon="remove" label="Clear unused pictures" press={clear} />
        ))}
    </>
  );
}
