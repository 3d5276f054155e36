// This component draws the bar at the top of a screen: its titles, its tools, Undo and the menu.

import type { ComponentChildren } from "preact";
import { perform } from "../state/actions";
import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";

interface Props {
  title?: string;
  /** This goes beside the title. */
  badge?: ComponentChildren;
  /** This goes under the title. */
  line: ComponentChildren;
  /** This goes between the titles and the tools, or on a phone under both. */
  table?: ComponentChildren;
  children?: ComponentChildren;
}

/** A title of more characters than this is set smaller on a phone. */
const LONG_TITLE = 12;

export const openNextScene = () => openDialog(pageNamed("move", "scene"));

export function TopBar({ title, badge, line, table, children }: Props) {
  const { undo = "", redo = "" } = frame.value ?? {};
  return (
    <header class="bar">
      <div class="titles">
        <div class="title">
          <h1 class={title && title.length > LONG_TITLE ? "is-long" : undefined} dir="auto">
            {title || "Sixfold"}
          </h1>
          {badge}
        </div>
        {typeof line === "string" ? (
          <p class="line" dir="auto">
            {line}
          </p>
        ) : (
          line
        )}
      </div>
      {table}
      <div class="tools">
        {children}
        <BaseButton
          look="icon"
          icon="undo"
          label="Undo"
          hint={undo && `Undo: ${undo}`}
          off={!undo}
          press={() => perform({ type: "Undo", step: "" })}
        />
        <BaseButton
          look="icon"
          icon="redo"
          label="Redo"
          hint={redo && `Redo: ${redo}`}
          off={!redo}
          press={() => perform({ type: "Redo" })}
        />
        <MenuButton />
      </div>
    </header>
  );
}

export function MenuButton() {
  return (
    <BaseButton
      look="icon"
      icon="menu"
      label="Menu"
      {...OPENS_DIALOG}
      press={() => openDialog(pageNamed("menu"))}
    />
  );
}
