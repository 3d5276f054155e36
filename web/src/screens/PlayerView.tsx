import { useRef } from "preact/hooks";
import { TableButton } from "../chrome/LiveTableStatus";
import { useWakeLock } from "../device/wake-lock";
import type { Token, Widget } from "../protocol";
import { frame, goToScreen } from "../state/navigation/location";
import { slots } from "../state/screens";
import { Tap } from "../widgets/basics/Buttons";
import { CoverArt } from "../widgets/basics/CoverArt";
import { Icon } from "../widgets/basics/Icon";
import { Scroller } from "../widgets/basics/Scroller";
import { reading } from "../widgets/characters/Meter";
import { Pie } from "../widgets/story/Token";
import { Widgets } from "../widgets/Widgets";
import { useFitStage } from "./scale-to-fit";

/** The tablet, turned round. */
export function Players() {
  useWakeLock();
  const stage = useRef<HTMLDivElement>(null);
  useFitStage(stage);
  const [slot, now] = [slots.players, frame.value];
  const widgets = slot.panel.value?.widgets ?? [];
  const only = (type: Widget["type"]) => widgets.filter((widget) => widget.type === type);
  const [cast, open] = [only("Card"), widgets.filter((widget) => widget.type === "Token")];
  const [number, ...title] = now?.scene.split(" · ") ?? [];
  const [picture, words] = [only("Picture"), only("Section")];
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
          <p class="heading">{number}</p>
          <h1 dir="auto">{title.join(" · ") || now?.name || "Sixfold"}</h1>
        </div>
        {now?.table?.role === "screen" ? (
          <TableButton />
        ) : (
          <Tap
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
        {open.length > 0 && (
          <Scroller class="at-stake" label="What is open">
            {open.map((token) => (
              <AtStake key={token.id} token={token} />
            ))}
          </Scroller>
        )}
        <div class="fills">
          <Widgets widgets={only("Story")} slot={slot} />
        </div>
        <div class="whose-turn" aria-live="polite">
          <Widgets widgets={only("Prose")} slot={slot} />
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

function AtStake({ token: { name, icon, clock } }: { token: Token }) {
  return (
    <p class={clock ? "clock" : "clock is-thread"}>
      {clock ? <Pie clock={clock} /> : <Icon name={icon} />}
      <bdi>{name}</bdi> {clock && <span class="unseen">{reading(clock)}</span>}
    </p>
  );
}
