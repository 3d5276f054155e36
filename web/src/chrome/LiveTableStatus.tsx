// The live table, in a bar.
import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { OPENS, Tap } from "../widgets/basics/Buttons";

export function TableButton() {
  const table = frame.value?.table;
  if (!table) return null;
  return (
    <Tap
      class={table.connected ? "at-table" : "at-table is-cut-off"}
      icon={table.connected ? "phone" : "cut-off"}
      label={table.words}
      {...OPENS}
      press={() => openDialog(table.page)}
    />
  );
}

export function HostButton() {
  const press = () => openDialog(pageNamed("host"));
  return <Tap class="shrinks host" icon="phone" label="Host the table" {...OPENS} press={press} />;
}

/** On a phone, this is a second row of the bar. */
export function TableLine({ turn }: { turn?: boolean }) {
  const table = frame.value?.table;
  if (!table) return null;
  return (
    <div class="table-line">
      <TableButton />
      {turn && (
        <p class={table.my_turn ? "turn is-mine" : "turn"} aria-live="polite" dir="auto">
          {table.turn}
        </p>
      )}
    </div>
  );
}
