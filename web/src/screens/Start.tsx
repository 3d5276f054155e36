// The start screen offers the last campaign, the games, and the other ways to begin.

import { Readiness } from "../chrome/Readiness";
import { MenuButton } from "../chrome/TopBar";
import type { Button, Widget } from "../protocol";
import { perform } from "../state/actions";
import { dialogs, openDialog } from "../state/navigation/location";
import { openGame } from "../state/opening";
import { pageNamed } from "../state/page-slot";
import { slots } from "../state/screens";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";
import { CoverButton } from "../widgets/content/Tile";
import { PanelRefusal } from "../widgets/Panel";
import { Widgets } from "../widgets/Widgets";

const RECEIVE = "Open a link, QR code or backup";

const isWarning = (widget: Widget) => widget.type === "Prose" && widget.look === "warning";
const isGame = (widget: Widget) => widget.type === "Tile";
const justDice = () => perform({ type: "Submit", page: pageNamed("just-dice"), press: "open" });

export function Start() {
  const slot = slots.campaigns;
  const { title = "", main, widgets = [] } = slot.panel.value ?? {};
  return (
    <main class="start scrolls">
      <div class="column stack">
        <div class="masthead">
          <h1>Sixfold</h1>
          {/* An open dialog shows the readiness itself. */}
          <div class="standing-by">{dialogs.value.length === 0 && <Readiness />}</div>
          <MenuButton />
        </div>
        {/* Both have the same height, so that the games do not move down under a thumb. */}
        {main ? <Continue name={title} button={main} /> : <Welcome />}
        <Widgets widgets={widgets.filter(isWarning)} slot={slot} />
        <h2 class="heading">Start a story</h2>
        <div class="games">
          {CATALOGUE.map((game) => (
            <CoverButton
              key={game.id}
              title={game.title}
              cover={game.cover}
              line={game.tagline}
              {...OPENS_DIALOG}
              onClick={() => openGame(game)}
            />
          ))}
          <Widgets widgets={widgets.filter(isGame)} slot={slot} />
          <div class="other-ways">
            <BaseButton icon="dice" label="Just dice" press={justDice} />
            <BaseButton
              icon="people"
              label="Join a table"
              {...OPENS_DIALOG}
              press={() => openDialog(pageNamed("join"))}
            />
            <BaseButton
              icon="edit"
              label="Your own game"
              {...OPENS_DIALOG}
              press={() => openDialog(pageNamed("own-game"))}
            />
          </div>
        </div>
        <div class="stack panel" data-page={slot.page.name}>
          <Widgets
            widgets={widgets.filter((widget) => !isWarning(widget) && !isGame(widget))}
            slot={slot}
          />
          <PanelRefusal slot={slot} />
        </div>
      </div>
    </main>
  );
}

function Welcome() {
  return (
    <div class="welcome">
      <p>Tiny games. A few dice. No signal needed.</p>
      <BaseButton
        look="quiet"
        icon="paste"
        label={RECEIVE}
        {...OPENS_DIALOG}
        press={() => openDialog(pageNamed("receive"))}
      />
    </div>
  );
}

function Continue({ name, button }: { name: string; button: Button }) {
  return (
    <div class="continue">
      <span class="words" id="last-played">
        <strong dir="auto">{name}</strong>
        <small dir="auto"> {button.hint}</small>
      </span>
      <BaseButton
        look="main"
        label={button.label}
        aria-describedby="last-played"
        press={() => perform(button.action)}
      />
    </div>
  );
}
