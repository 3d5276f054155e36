// This module picks the component that draws each type of Python's widgets.

import type { ComponentType } from "preact";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { LazyTableCheck, PairingCodes } from "../live/Pairing";
import type { Widget } from "../protocol";
import type { PageSlot } from "../state/page-slot";
import { withStableKeys } from "../state/panels";
import { ActionButton } from "./basics/ActionButtons";
import { CharacterCard } from "./characters/CharacterCard";
import { Track } from "./characters/Meter";
import { ListItem, SectionView } from "./content/Containers";
import { FormattedText } from "./content/FormattedText";
import { HandoutView } from "./content/Handout";
import { ListLine } from "./content/ListLine";
import { HistogramChart, Odds } from "./content/Odds";

import { ProgressBar } from "./content/Progress";
import { Paragraph, Table } from "./content/StaticText";
import { GameTile } from "./content/Tile";
import { ChipGroup } from "./fields/Chips";
import { ChoiceField } from "./fields/Choices";
import { FilePicker } from "./fields/FilePicker";
import { NotesBlockView } from "./fields/NotesBlock";
import { NumberInput } from "./fields/NumberInput";
import { AdderField, TagsField } from "./fields/PhraseInput";
import { QrScanner } from "./fields/QrScanner";
import { RealDiceInput } from "./fields/RealDiceInput";
import { TextInput } from "./fields/TextInput";
import { SwitchField } from "./fields/Toggle";
import { LazyBookText, LazyDeferredPage, LazySaveBook } from "./LazyBook";
import {
  LazyMissingPictures,
  LazyPicture,
  LazyPictureField,
  LazyStorageUsage,
} from "./LazyPictures";
import type { WidgetProps } from "./props";
import { ThreadSteps } from "./story/Steps";
import { StorySoFar } from "./story/Story";
import { TokenChip } from "./story/Token";

type Components = { [W in Widget as W["type"]]: ComponentType<WidgetProps<W>> };
type BuilderType = "Additions" | "Band" | "Spread";

/** The builder's page provides its own widgets, so that a launch does not load them. */
export const BuilderWidgets = createContext<Pick<Components, BuilderType> | null>(null);

function BuilderWidget(props: WidgetProps<Extract<Widget, { type: BuilderType }>>) {
  const provided = useContext(BuilderWidgets)?.[props.widget.type];
  const Component = provided as ComponentType<typeof props> | undefined;
  return Component ? <Component {...props} /> : null;
}

const COMPONENTS: Components = {
  Adder: AdderField,
  Additions: BuilderWidget,
  Band: BuilderWidget,
  BookText: LazyBookText,
  Button: ({ widget, slot }) => <ActionButton button={widget} slot={slot} />,
  Card: CharacterCard,
  Chips: ChipGroup,
  Choice: ChoiceField,
  Deferred: (props) => <LazyDeferredPage {...props} Children={Widgets} />,
  Faces: RealDiceInput,
  FilePick: FilePicker,
  Grid: Table,
  Handout: HandoutView,
  Histogram: HistogramChart,
  Item: (props) => <ListItem {...props} Children={Widgets} />,
  Listing: ListLine,
  Markup: FormattedText,
  Meter: Track,
  NeededPictures: LazyMissingPictures,
  NotesBlock: NotesBlockView,
  Number: NumberInput,
  OddsBar: Odds,
  Picture: LazyPicture,
  PicturePick: LazyPictureField,
  Progress: ProgressBar,
  Prose: Paragraph,
  StorageReport: LazyStorageUsage,
  SaveBook: LazySaveBook,
  Scanner: QrScanner,
  Section: (props) => <SectionView {...props} Children={Widgets} />,
  Spread: BuilderWidget,
  Steps: ThreadSteps,
  Story: StorySoFar,
  Switch: SwitchField,
  TableCheck: LazyTableCheck,
  Tags: TagsField,
  Text: TextInput,
  Tile: GameTile,
  Token: TokenChip,
  Pairing: PairingCodes,
};

export function Widgets({ widgets, slot }: { widgets: Widget[]; slot: PageSlot }) {
  return (
    <>
      {withStableKeys(widgets).map(([name, widget]) => (
        <MemoizedWidget key={name} widget={widget} slot={slot} />
      ))}
    </>
  );
}

/**
 * Draw a widget only if it has changed. Replies share their unchanged parts
 * (state/structural-sharing.ts), so most of a screen is skipped.
 */
function MemoizedWidget({ widget, slot }: WidgetProps<Widget>) {
  const Component = COMPONENTS[widget.type] as ComponentType<WidgetProps<Widget>>;
  return useMemo(() => <Component widget={widget} slot={slot} />, [Component, widget, slot]);
}
