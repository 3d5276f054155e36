// What stays at the top of the screen until it is dealt with.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inChatApp, inIosBrowser } from "../device/install";
import { dismissedHints } from "../device/settings";
import { hostedCampaign } from "../live/peers";
import { justUpdated, takeUpdate, updateStatus } from "../runtime/offline";
import { runtime } from "../runtime/python";
import { perform } from "../state/actions";
import { notices, reminder } from "../state/messages";
import { openDialog, screen } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { playMayBeMissing, saving } from "../storage";
import { Tap } from "../widgets/basics/Buttons";
import { UPDATE_WORDS } from "./Readiness";
import { howToMakeRoom, largestUsers, useSpace } from "./storage-advice";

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

interface Props {
  text: string;
  urgent?: boolean;
  dismiss?(): void;
  children?: ComponentChildren;
}

function Banner({ text, urgent, dismiss, children }: Props) {
  return (
    <div class={urgent ? "banner is-urgent" : "banner"}>
      <p role={urgent ? "alert" : undefined} dir="auto">
        {text}
      </p>
      {children}
      {dismiss && <Tap look="icon" icon="close" label="Dismiss" press={dismiss} />}
    </div>
  );
}

function Hint({ name, text }: { name: string; text: string }) {
  if (dismissedHints.value.includes(name)) return null;
  return (
    <Banner text={text} dismiss={() => (dismissedHints.value = [...dismissedHints.value, name])} />
  );
}

const updatePutOff = signal(false);
const updateIsNews = signal(justUpdated);
const roomIsNews = signal(true);
const oneStoreIsNews = signal(true);

function UpdateBanner() {
  const now = updateStatus.value;
  const [tried, setTried] = useState(false);
  const take = () => {
    setTried(true);
    void takeUpdate();
  };
  if (now === "taking") return <Banner text={UPDATE_WORDS.taking} />;
  if ((now === "ready" || (tried && now === "failed")) && !updatePutOff.value) {
    return (
      <Banner text={UPDATE_WORDS[now]} dismiss={() => (updatePutOff.value = true)}>
        <Tap label="Update now" press={take} />
      </Banner>
    );
  }
  if (!updateIsNews.value) return null;
  return <Banner text="Sixfold is now up to date." dismiss={() => (updateIsNews.value = false)} />;
}

function RoomBanner() {
  const room = useSpace();
  if (!room || room.refused) return null;
  const { text = "", way } = howToMakeRoom(room) ?? {};
  const words = `${largestUsers(room)} ${text} ${way ? "Storage, in the menu, leads there." : ""}`;
  return <Banner text={words.trim()} dismiss={() => (roomIsNews.value = false)} />;
}

function BackupReminder() {
  const dismiss = () =>
    perform({ type: "Submit", page: pageNamed("backup-reminder"), press: "dismiss" });
  const backUp = () => openDialog(pageNamed("backup", "", { "at once": true }));
  return (
    <Banner text={reminder.value} dismiss={dismiss}>
      <Tap label="Back up now" press={backUp} />
    </Banner>
  );
}

export function Banners() {
  const now = runtime.value;
  return (
    <aside class="banners" aria-label="Notices" aria-live="polite">
      {"reason" in now && (
        <Banner urgent text={now.reason}>
          <Tap label="Try again" press={() => location.reload()} />
        </Banner>
      )}
      {screen.value !== "players" && <Housekeeping />}
    </aside>
  );
}

function Housekeeping() {
  return (
    <>
      {saving.value !== "saved" && (
        <Banner urgent={saving.value === "not-saving"} text={SAVING[saving.value]}>
          <Tap label="Back up" press={() => openDialog(pageNamed("backup"))} />
        </Banner>
      )}
      {saving.value !== "saved" && roomIsNews.value && <RoomBanner />}
      {playMayBeMissing.value && oneStoreIsNews.value && (
        <Banner text={ONE_STORE} dismiss={() => (oneStoreIsNews.value = false)} />
      )}
      {notices.value.map((text) => (
        <Banner
          key={text}
          text={text}
          dismiss={() => (notices.value = notices.value.filter((other) => other !== text))}
        />
      ))}
      {reminder.value && saving.value === "saved" && <BackupReminder />}
      {!hostedCampaign.value && <UpdateBanner />}
      {inChatApp && <Hint name="chat-app" text={CHAT_APP} />}
      {inIosBrowser && <Hint name="home-screen" text={IOS} />}
    </>
  );
}

export { Elsewhere } from "./OpenInOtherTab";
