// This banner offers an update, and afterwards says that it was made.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { justUpdated, takeUpdate, updateStatus } from "../runtime/offline";
import { BaseButton } from "../widgets/basics/Buttons";
import { Banner } from "./Banner";
import { UPDATE_WORDS } from "./Readiness";

const updatePutOff = signal(false);

const showsUpdated = signal(justUpdated);

export function UpdateBanner() {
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
        <BaseButton label="Update now" press={take} />
      </Banner>
    );
  }
  if (!showsUpdated.value) return null;
  return <Banner text="Sixfold is now up to date." dismiss={() => (showsUpdated.value = false)} />;
}
