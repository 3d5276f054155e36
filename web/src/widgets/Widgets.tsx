import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { fromTheBuilder } from "../builder/LazyBuilderPage";
import { PairingCodes } from "../live/Pairing";
import type { Widget } from "../protocol";
import type { Slot } from "../state/page-slot";
import { named } from "../state/panels";
import { ActionButton } from "./Buttons";
import { Character } from "./Cards";
import { ChipGroup } from "./Chips";
import { ChoiceField, SwitchField } from "./Choices";
import { FaceEntry } from "./Faces";
import type { Drawn } from "./field";
import { Group, ListItem } from "./Groups";
import { Takeaway } from "./Handout";
import { FilePicker, QrScanner } from "./Intake";
import { Track } from "./Meter";
import { Numeric } from "./Numbers";
import { Chart, Odds } from "./Odds";
import { AdderField, TagsField } from "./Phrases";
import { MissingPictures, PictureField, RoomUsed, ShownPicture } from "./Pictures";
import { LongWork } from "./Progress";
import { ListLine, Paragraph, Table } from "./Reference";
import { StorySoFar } from "./Story";
import { Text } from "./Text";
import { GameTile } from "./Tile";
import { TokenChip } from "./Token";

const DRAWINGS: { [W in Widget as W["type"]]: ComponentType<Drawn<W>> } = {
  Adder: AdderField,
  Additions: fromTheBuilder((parts) => parts.AdditionsMenu),
  Band: fromTheBuilder((parts) => parts.BandLine),
  Button: ({ widget, slot }) => <ActionButton button={widget} slot={slot} />,
  Card: Character,
  Chips: ChipGroup,
  Choice: ChoiceField,
  Faces: FaceEntry,
  FilePick: FilePicker,
  Grid: Table,
  Handout: Takeaway,
  Histogram: Chart,
  Item: ListItem,
  Listing: ListLine,
  Meter: Track,
  NeededPictures: MissingPictures,
  Number: Numeric,
  OddsBar: Odds,
  Picture: ShownPicture,
  PicturePick: PictureField,
  Progress: LongWork,
  Prose: Paragraph,
  Room: RoomUsed,
  Scanner: QrScanner,
  Section: Group,
  Spread: fromTheBuilder((parts) => parts.SpreadChart),
  Story: StorySoFar,
  Switch: SwitchField,
  Tags: TagsField,
  Text,
  Tile: GameTile,
  Token: TokenChip,
  Pairing: PairingCodes,
};

export function Widgets({ widgets, slot }: { widgets: Widget[]; slot: Slot }) {
  return (
    <>
      {named(widgets).map(([name, widget]) => (
        <Remembered key={name} widget={widget} slot={slot} />
      ))}
    </>
  );
}

/** Replies share their unchanged parts (state/structural-sharing.ts), so most of a screen is skipped. */
function Remembered({ widget, slot }: Drawn<Widget>) {
  const Drawing = DRAWINGS[widget.type] as ComponentType<Drawn<Widget>>;
  return useMemo(() => <Drawing widget={widget} slot={slot} />, [Drawing, widget, slot]);
}
