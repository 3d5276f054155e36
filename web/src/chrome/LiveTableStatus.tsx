// These components show the state of a live table in the top bar.

import { perform } from "../state/actions";
import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";

/** Draw the button that says the table's state and, if there is one, that of the next step. */
export function LiveTableButtons() {
  const table = frame.value?.table;
  if (!table) return null;
  const step = table.next_step;
  return (
    <>
      <BaseButton
        class={`at-table ${table.connected ? "is-connected" : ""} ${table.is_alarm ? "is-cut-off" : ""}`}
        icon={table.connected ? "phone" : "cut-off"}
        label={table.words}
        hint={table.detail}
        {...OPENS_DIALOG}
        press={() => openDialog(table.page)}
      />
      {step && (
        <BaseButton
          class="next-step"
          icon={step.icon}
          look={step.look}
          label={step.label}
          {...OPENS_DIALOG}
          press={() => perform(step.action)}
        />
      )}
    </>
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
      <LiveTableButtons />
      {turn && (
        <p class={table.my_turn ? "turn is-mine" : "turn"} aria-live="polite" dir="auto">
          {table.turn}
        </p>
      )}
    </div>
  );
}
