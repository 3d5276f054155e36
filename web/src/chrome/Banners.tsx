// This module decides which banners stay at the top of the screen until they are dealt with.

import { signal } from "@preact/signals";
import { inChatApp, inIosBrowser } from "../device/install";
import { dismissedHints } from "../device/settings";
import { isAtATable } from "../live/peers";
import { runtime } from "../runtime/python";
import { perform } from "../state/actions";
import { notices, reminder } from "../state/messages";
import { openDialog, screen } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { playMayBeMissing, saving } from "../storage";
import { BaseButton } from "../widgets/basics/Buttons";
import { Banner } from "./Banner";
import { describeLargest, howToMakeRoom, useStorageUsage } from "./storage-advice";
import { UpdateBanner } from "./UpdateBanner";

const SAVING = {
  "not-saving": "Not saving. Storage is full or refused, so what you play is lost when you leave.",
  "copy-only": "Storage is full or refused, so only the safety copy is being saved.",
};
const ONE_STORE =
  "Sixfold could read only one of its two stores, so your newest play may be missing. If you " +
  "play on and the rest turns up, both lines of play are kept.";
const IOS =
  "Before you play, tap Share, then Add to Home Screen: Safari may erase a site after a week " +
  "away. Open it there once with a signal. The two share no storage, so carry a campaign across " +
  "with a backup.";
const CHAT_APP =
  "This is a chat app's own browser, where saves may not last. Use its menu to open this page " +
  "in Safari, Chrome or Firefox.";

function Hint({ name, text }: { name: string; text: string }) {
  if (dismissedHints.value.includes(name)) return null;
  return (
    <Banner text={text} dismiss={() => (dismissedHints.value = [...dismissedHints.value, name])} />
  );
}

const showsStorageAdvice = signal(true);
const showsOneStoreWarning = signal(true);

function StorageBanner() {
  const usage = useStorageUsage();
  if (!usage || usage.refused) return null;
  const { text = "", link: way } = howToMakeRoom(usage) ?? {};
  const pointer = way ? "Storage, in the menu, leads there." : "";
  const words = `${describeLargest(usage)} ${text} ${pointer}`;
  return <Banner text={words.trim()} dismiss={() => (showsStorageAdvice.value = false)} />;
}

function BackupReminder() {
  const dismiss = () =>
    perform({ type: "Submit", page: pageNamed("backup-reminder"), press: "dismiss" });
  const backUp = () => openDialog(pageNamed("backup", "", { "at once": true }));
  return (
    <Banner text={reminder.value} dismiss={dismiss}>
      <BaseButton label="Back up now" press={backUp} />
    </Banner>
  );
}

export function Banners() {
  const now = runtime.value;
  return (
    <aside class="banners" aria-label="Notices" aria-live="polite">
      {"reason" in now && (
        <Banner urgent text={now.reason}>
          <BaseButton label="Try again" press={() => location.reload()} />
        </Banner>
      )}
      {screen.value !== "players" && <DeviceBanners />}
    </aside>
  );
}

function DeviceBanners() {
  return (
    <>
      {saving.value !== "saved" && (
        <Banner urgent={saving.value === "not-saving"} text={SAVING[saving.value]}>
          <BaseButton label="Back up" press={() => openDialog(pageNamed("backup"))} />
        </Banner>
      )}
      {saving.value !== "saved" && showsStorageAdvice.value && <StorageBanner />}
      {playMayBeMissing.value && showsOneStoreWarning.value && (
        <Banner text={ONE_STORE} dismiss={() => (showsOneStoreWarning.value = false)} />
      )}
      {notices.value.map((text) => (
        <Banner
          key={text}
          text={text}
          dismiss={() => (notices.value = notices.value.filter((other) => other !== text))}
        />
      ))}
      {reminder.value && saving.value === "saved" && <BackupReminder />}
      {!isAtATable.value && <UpdateBanner />}
      {inChatApp && <Hint name="chat-app" text={CHAT_APP} />}
      {inIosBrowser && <Hint name="home-screen" text={IOS} />}
    </>
  );
}
