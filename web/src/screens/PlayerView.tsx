// Player view is the screen that the GM turns round to face the table.

import { useRef } from "preact/hooks";
import { LiveTableButtons } from "../chrome/LiveTableStatus";
import { useWakeLock } from "../device/wake-lock";
import type { Token, Widget } from "../protocol";
import { frame, goToScreen } from "../state/navigation/location";
import { slots } from "../state/screens";
import { BaseButton } from "../widgets/basics/Buttons";
import { CoverArt } from "../widgets/basics/CoverArt";
import { Icon } from "../widgets/basics/Icon";
import { Scroller } from "../widgets/basics/Scroller";
import { meterReading } from "../widgets/characters/Meter";
import { ClockFace } from "../widgets/story/Token";
import { Widgets } from "../widgets/Widgets";
import { useScaleToFit } from "./scale-to-fit";

export function PlayerView() {
  useWakeLock();
  const stage = useRef<HTMLDivElement>(null);
  useScaleToFit(stage);
  const slot = slots.players;
  const now = frame.value;
  const widgets = slot.panel.value?.widgets ?? [];
  const ofType = (type: Widget["type"]) => widgets.filter((widget) => widget.type === type);
  const cast = ofType("Card");
  const tokens = widgets.filter((widget) => widget.type === "Token");
  const picture = ofType("Picture");
  const words = ofType("Section");
  return (
    <div
      ref={stage}
      class="stage"
      data-crowded={cast.length > 6 || undefined}
      data-picture={picture.length > 0 || undefined}
      data-words={words.length > 0 || undefined}
    >
      {now && !picture.length && <CoverArt cover={now.cover} />}
      <header class="bar">
        <div class="titles">
          <p class="heading">{now?.scene_heading}</p>
          <h1 dir="auto">{now?.scene_title || now?.name || "Sixfold"}</h1>
        </div>
        {now?.table?.role === "screen" ? (
          <div class="table-buttons">
            <LiveTableButtons />
          </div>
        ) : (
          <BaseButton
            look="icon"
            icon="back"
            label="Back to the GM screen"
            press={() => goToScreen("gm")}
          />
        )}
      </header>
      <main class="players">
        <Widgets widgets={picture} slot={slot} />
        {words.length > 0 && (
          <Scroller class="on-show" label="On show">
            <Widgets widgets={words} slot={slot} />
          </Scroller>
        )}
        {tokens.length > 0 && (
          <Scroller class="at-stake" label="What is open">
            {tokens.map((token) => (
              <OpenToken key={token.id} token={token} />
            ))}
          </Scroller>
        )}
        <div class="fills">
          <Widgets widgets={ofType("Story")} slot={slot} />
        </div>
        <div class="whose-turn" aria-live="polite">
          <Widgets widgets={ofType("Prose")} slot={slot} />
        </div>
        {cast.length > 0 && (
          <Scroller class="present" label="Who is here">
            <Widgets widgets={cast} slot={slot} />
          </Scroller>
        )}
      </main>
    </div>
  );
}

function OpenToken({ token: { name, icon, clock } }: { token: Token }) {
  return (
    <p class={clock ? "clock" : "clock is-thread"}>
      {clock ? <ClockFace clock={clock} /> : <Icon name={icon} />}
      <bdi>{name}</bdi> {clock && <span class="unseen">{meterReading(clock)}</span>}
    </p>
  );
}
