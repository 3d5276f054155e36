// The Oracle screen asks questions about the world, and rolls on tables.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Dock } from "../chrome/dock/Dock";
import { TopBar } from "../chrome/TopBar";
import { tumbling } from "../state/messages";
import { nextRolls, slots } from "../state/screens";
import { PanelBody } from "../widgets/Panel";

export function Oracle() {
  const page = useRef<HTMLDivElement>(null);
  const rolled = tumbling.value;
  // A table far down the list gives its result at the top.
  useLayoutEffect(() => {
    if (rolled) page.current?.querySelector(".story")?.scrollIntoView({ block: "nearest" });
  }, [rolled]);
  return (
    <>
      <TopBar title="Oracle" line="Ask about the world" />
      <main>
        <div class="scrolls" ref={page}>
          <PanelBody slot={slots.oracle} />
        </div>
        <Dock roll={nextRolls.oracle} />
      </main>
    </>
  );
}
