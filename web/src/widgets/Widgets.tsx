import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { fromTheBuilder } from "../builder/LazyBuilderPage";
import { PairingCodes } from "../live/Pairing";
import type { Widget } from "../protocol";
import type { PageSlot } from "../state/page-slot";
import { withStableKeys } from "../state/panels";
import { ActionButton } from "./basics/Buttons";
import { Character } from "./characters/CharacterCard";
import { Track } from "./characters/Meter";
import { Group, ListItem } from "./content/Containers";
import { Takeaway } from "./content/Handout";
import { Chart, Odds } from "./content/Odds";
import { LongWork } from "./content/Progress";
import { ListLine, Paragraph, Table } from "./content/Table";
import { GameTile } from "./content/Tile";
import { ChipGroup } from "./fields/Chips";
import { ChoiceField, SwitchField } from "./fields/Choices";
import { FilePicker, QrScanner } from "./fields/FilePicker";
import { Numeric } from "./fields/NumberInput";
import { AdderField, TagsField } from "./fields/PhraseInput";
import { FaceEntry } from "./fields/RealDiceInput";
import { Text } from "./fields/TextInput";
import type { Drawn } from "./fields/values";
import { MissingPictures, PictureField, RoomUsed, ShownPicture } from "./LazyPictures";
import { StorySoFar } from "./story/Story";
import { TokenChip } from "./story/Token";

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

export function Widgets({ widgets, slot }: { widgets: Widget[]; slot: PageSlot }) {
  return (
    <>
      {withStableKeys(widgets).map(([name, widget]) => (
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
