import { Dock } from "../chrome/Dock";
import { Bar } from "../chrome/TopBar";
import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { slots } from "../state/screens";
import { ActionButton, OPENS, Tap } from "../widgets/basics/Buttons";
import { CoverArt } from "../widgets/basics/CoverArt";
import { PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

export function Sheet() {
  const slot = slots.sheet;
  const [now, panel] = [frame.value, slot.panel.value];
  const widgets = panel?.widgets ?? [];
  const portrait = widgets.filter(({ type }) => type === "Picture");
  const share = () => openDialog(pageNamed("share-hero"));
  return (
    <>
      <div class="cover sheet-head">
        {now && <CoverArt cover={now.cover} />}
        <Bar title={now?.hero || "Sheet"} line={now?.about ?? ""}>
          {panel?.beside.map((button) => (
            <ActionButton key={button.label} button={button} slot={slot} />
          ))}
          {now?.can_share && (
            <Tap look="icon" icon="qr" label="Share this hero" {...OPENS} press={share} />
          )}
        </Bar>
        <Widgets widgets={portrait} slot={slot} />
      </div>
      <main>
        <div class="scrolls sheet" key={now?.actor}>
          <div class="stack panel" data-page={slot.page.name}>
            <Widgets widgets={widgets.filter((each) => !portrait.includes(each))} slot={slot} />
            <PanelRefusal slot={slot} />
          </div>
        </div>
        <Dock />
      </main>
    </>
  );
}
