// These components show the state of a live table in the top bar.

import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";

export function LiveTableButton() {
  const table = frame.value?.table;
  if (!table) return null;
  return (
    <BaseButton
      class={table.connected ? "at-table" : "at-table is-cut-off"}
      icon={table.connected ? "phone" : "cut-off"}
      label={table.words}
      {...OPENS_DIALOG}
      press={() => openDialog(table.page)}
    />
  );
}

export function HostButton() {
  const press = () => openDialog(pageNamed("host"));
  return (
    <BaseButton
      class="shrinks host"
      icon="phone"
      label="Host the table"
      {...OPENS_DIALOG}
      press={press}
    />
  );
}

/** Draw the table's state and, with `turn`, whose turn it is. On a phone it is a second row. */
export function LiveTableStatus({ turn }: { turn?: boolean }) {
  const table = frame.value?.table;
  if (!table) return null;
  return (
    <div class="table-line">
      <LiveTableButton />
      {turn && (
        <p class={table.my_turn ? "turn is-mine" : "turn"} aria-live="polite" dir="auto">
          {table.turn}
        </p>
      )}
    </div>
  );
}
