// What uses the room on this device.
import { useEffect, useMemo, useState } from "preact/hooks";
import { howToMakeRoom, namedUsers, percent, useSpace } from "../chrome/storage-advice";
import type { Room } from "../protocol";
import { everyDraft } from "../state/drafts/drafts";
import { refusal, showToast } from "../state/messages";
import { openDialog } from "../state/navigation/location";
import { copyIsCurrent, saving } from "../storage";
import { OPENS, Tap } from "../widgets/basics/Buttons";
import { Paragraph, Table } from "../widgets/content/Table";
import type { Drawn } from "../widgets/fields/values";
import { counted, weight } from "./format";
import { arrivals, discard, sizes } from "./store";

/** Below this share of the room, advice to delete something would only alarm. */
const WORTH_FREEING = 0.1;
const UNSURE = "No picture can be cleared until both stores of the saves can be read and written.";

/** In a field that is not sent yet, or in a file that is chosen and not imported yet. */
function inDrafts(): string[] {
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

const grid = (title: string, columns: string[], rows: string[][]) => (
  <Table widget={{ type: "Grid", title, columns, rows, tones: [] }} />
);

export function Users({ widget }: Drawn<Room>) {
  const room = useSpace();
  const [held, setHeld] = useState<Map<string, number>>();
  const look = () => sizes().then(setHeld, () => setHeld(new Map()));
  useEffect(() => void look(), [arrivals.value]);
  const drafted = useMemo(inDrafts, []);
  if (!room || !held) return null;

  const worthFreeing = room.used > room.limit * WORTH_FREEING || saving.value !== "saved";
  const { text, way } = (worthFreeing && howToMakeRoom(room)) || {};
  const wanted = new Set(Object.values(widget.holders).flat());
  const loose = [...held.keys()].filter((hash) => !wanted.has(hash));
  const unused = loose.filter((hash) => !drafted.includes(hash));
  const total = (hashes: string[]) => hashes.reduce((sum, hash) => sum + (held.get(hash) ?? 0), 0);
  const holders = Object.entries({
    ...widget.holders,
    Drafts: loose.filter((hash) => drafted.includes(hash)),
    Unused: unused,
  })
    .map(([name, hashes]) => ({ name, hashes: hashes.filter((hash) => held.has(hash)) }))
    .filter(({ hashes }) => hashes.length)
    .sort((one, other) => total(other.hashes) - total(one.hashes));
  const kept = widget.kept || (saving.value === "saved" && copyIsCurrent.value ? "" : UNSURE);
  const clear = async () => {
    try {
      await discard(unused);
      showToast(`Cleared ${counted(unused.length)}, of ${weight(total(unused))}.`);
    } catch {
      refusal.value = "This browser would not clear them.";
    }
    await look();
  };

  return (
    <>
      {grid(
        `Saves: ${percent(room.used, room)} of their space`,
        [],
        namedUsers(room).map(([name, size]) => [
          name.charAt(0).toUpperCase() + name.slice(1),
          weight(size),
        ]),
      )}
      {text && <Paragraph widget={{ text, look: "hint" }} />}
      {way && <Tap label={way.label} {...OPENS} press={() => openDialog(way.page)} />}
      {held.size > 0 &&
        grid(
          `Pictures: ${weight(total([...held.keys()]))}`,
          [],
          holders.map(({ name, hashes }) => [
            `${name}\n${counted(hashes.length)}`,
            weight(total(hashes)),
          ]),
        )}
      {unused.length > 0 &&
        (kept ? (
          <Paragraph widget={{ text: kept, look: "warning" }} />
        ) : (
          <Tap icon="remove" label="Clear unused pictures" press={clear} />
        ))}
    </>
  );
}
