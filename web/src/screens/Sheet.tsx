// The Sheet screen shows the hero's card under the game's cover.

import { Dock } from "../chrome/dock/Dock";
import { TopBar } from "../chrome/TopBar";
import { frame, openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { slots } from "../state/screens";
import { ActionButton } from "../widgets/basics/ActionButtons";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";
import { CoverArt } from "../widgets/basics/CoverArt";
import { PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

export function Sheet() {
  const slot = slots.sheet;
  const now = frame.value;
  const panel = slot.panel.value;
  const widgets = panel?.widgets ?? [];
  const portrait = widgets.filter(({ type }) => type === "Picture");
  const share = () => openDialog(pageNamed("share-hero"));
  return (
    <>
      <div class="cover sheet-head">
        {now && <CoverArt cover={now.cover} />}
        <TopBar title={now?.hero || "Sheet"} line={now?.about ?? ""}>
          {panel?.beside.map((button) => (
            <ActionButton key={button.label} button={button} slot={slot} />
          ))}
          {now?.can_share && (
            <BaseButton
              look="icon"
              icon="qr"
              label="Share this hero"
              {...OPENS_DIALOG}
              press={share}
            />
          )}
        </TopBar>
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
