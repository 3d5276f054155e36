// This widget reads a link from a QR code into the page's values.

import { useEffect, useRef, useState } from "preact/hooks";
import { scan } from "../../device/camera";
import { TABLE_LINK } from "../../live/peers";
import type { Scanner } from "../../protocol";
import { clearDraft } from "../../state/drafts/drafts";
import { showToast } from "../../state/messages";
import { openTableLink } from "../../state/navigation/history";
import { closeDialog } from "../../state/navigation/location";
import { mergeValues } from "../../state/values";
import { BaseButton } from "../basics/Buttons";
import { Paragraph } from "../content/StaticText";
import type { WidgetProps } from "../props";

export function QrScanner({ widget, slot }: WidgetProps<Scanner>) {
  const [on, setOn] = useState(false);
  const [problem, setProblem] = useState("");
  const video = useRef<HTMLVideoElement>(null);

  // Scanned or pasted, a table's link is for another page. A backup may merely mention one.
  const given = `${slot.values.value[widget.key] ?? ""}`;
  useEffect(() => {
    if (given) setProblem(""); // The link has come some other way.
    if (!TABLE_LINK.test(given) || given.includes("{")) return;
    clearDraft(slot.draft.peek());
    closeDialog(slot);
    openTableLink(given);
  }, [given, slot]);

  useEffect(() => {
    if (!on || !video.current) return;
    setProblem("");
    const scanning = scan(video.current, "environment", (text) => {
      mergeValues(slot.draft.peek().values, { [widget.key]: text });
      showToast("Code read.");
      setOn(false);
    }).catch((error) => {
      setProblem(`${error.message} Paste the link instead.`);
      setOn(false);
    });
    return () => void scanning.then((stop) => stop?.());
  }, [on, slot, widget.key]);

  return (
    <div class="scanner">
      {on && <video ref={video} muted playsInline aria-label="What the camera sees" />}
      <BaseButton
        icon="scan"
        label={on ? "Stop the camera" : widget.label}
        press={() => setOn(!on)}
      />
      <div aria-live="polite">
        {problem && <Paragraph widget={{ text: problem, look: "warning" }} />}
      </div>
    </div>
  );
}
