// This component draws the second half of the menu, which is about this device.

import { install, installPrompt } from "../device/install";
import { realDice, sound, type Theme, theme } from "../device/settings";
import { SHORTCUTS } from "../device/shortcuts";
import { hostedCampaign } from "../live/peers";
import { lookForUpdate, offlineStatus, takeUpdate, updateStatus } from "../runtime/offline";
import { openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Radios } from "../widgets/fields/Choices";
import { Toggle } from "../widgets/fields/Toggle";
import { Readiness, UPDATE_WORDS } from "./Readiness";
import { describeLargest, percent, useStorageUsage } from "./storage-advice";

const THEMES = [
  { value: "system", label: "System", hint: "" },
  { value: "light", label: "Light", hint: "" },
  { value: "dark", label: "Dark", hint: "" },
];

export function RealDiceSwitch() {
  const hint = "Roll your own, and tap in what they show";
  return (
    <Toggle label="Real dice" hint={hint} on={realDice.value} set={(on) => (realDice.value = on)} />
  );
}

export function DeviceMenu() {
  return (
    <>
      <section class="section is-card">
        <h2 class="heading">This device</h2>
        <div class="stack">
          <RealDiceSwitch />
          <Toggle label="Sound of the dice" on={sound.value} set={(on) => (sound.value = on)} />
          <Radios
            label="Theme"
            look="segments"
            options={THEMES}
            value={theme.value}
            set={(to) => (theme.value = to as Theme)}
          />
          <StorageSummary />
          <BaseButton
            label="Storage"
            {...OPENS_DIALOG}
            press={() => openDialog(pageNamed("storage"))}
          />
          <Readiness />
          {offlineStatus.value !== "unsupported" && <Updates />}
          {installPrompt.value && <BaseButton icon="download" label="Install" press={install} />}
        </div>
      </section>
      <section class="section is-card">
        <h2 class="heading">With a keyboard</h2>
        <dl class="shortcuts">
          {SHORTCUTS.map(([keys, what]) => (
            <div key={keys}>
              <dt>{what}</dt>
              <dd>
                <kbd>{keys}</kbd>
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <a class="button is-quiet" href="licences.html">
        Credits and licences
      </a>
    </>
  );
}

function updateUnlessHosting(): void {
  if (hostedCampaign.peek()) openDialog(pageNamed("end-before-update"));
  else void takeUpdate();
}

function Updates() {
  const now = updateStatus.value;
  const ready = now === "ready" || now === "taking";
  return (
    <>
      <BaseButton
        label={ready ? "Update now" : "Check for an update"}
        off={now === "looking" || now === "taking"}
        press={ready ? updateUnlessHosting : lookForUpdate}
      />
      <div aria-live="polite">
        {now !== "unasked" && <p class="prose is-hint">{UPDATE_WORDS[now]}</p>}
      </div>
    </>
  );
}

function StorageSummary() {
  const usage = useStorageUsage();
  if (!usage) return null;
  return (
    <p class="prose is-hint">
      {`Saves use ${percent(usage.used, usage)} of their space. ${describeLargest(usage)} `}
      {usage.persistent
        ? "Storage is persistent: the browser will not erase it by itself."
        : "Storage is not persistent: the browser may erase it, so keep a backup."}
    </p>
  );
}
