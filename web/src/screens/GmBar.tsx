// This component draws the top bar of the GM screen.

import { HostButton, LiveTableStatus } from "../chrome/LiveTableStatus";
import { OFFLINE_WORDS } from "../chrome/Readiness";
import { SecretTag } from "../chrome/SecretTag";
import { openNextScene, TopBar } from "../chrome/TopBar";
import { openSearch } from "../device/shortcuts";
import { offlineStatus } from "../runtime/offline";
import { frame, goToScreen } from "../state/navigation/location";
import { nextRolls } from "../state/screens";
import { saving } from "../storage";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";

export function SearchButton() {
  return (
    <BaseButton
      class="find"
      look="icon"
      icon="search"
      label="Search"
      {...OPENS_DIALOG}
      press={openSearch}
    />
  );
}

export function GmBar() {
  const now = frame.value;
  const before = [now?.game, now?.session].filter(Boolean).join(" · ");
  const line = (
    <p class="line" dir="auto">
      {now?.scene ? <span class="when-wide">{before} · </span> : before}
      {now?.scene}
    </p>
  );
  const state = [
    offlineStatus.value === "ready" && OFFLINE_WORDS.ready,
    saving.value === "not-saving" ? "Not saved" : "Saved",
  ];
  return (
    <TopBar
      title={now?.name}
      line={nextRolls.gm.secret.value ? <SecretTag /> : line}
      table={<LiveTableStatus />}
    >
      <span class="state">{state.filter(Boolean).join(" · ")}</span>
      {!now?.table && <HostButton />}
      <BaseButton
        class="shrinks"
        icon="next"
        label="Next scene"
        {...OPENS_DIALOG}
        press={openNextScene}
      />
      <BaseButton
        class="shrinks"
        icon="hide"
        label="Player view"
        press={() => goToScreen("players")}
      />
      <SearchButton />
    </TopBar>
  );
}
