// A player joins a table with this form, which reads the GM's code and shows an answer.

import { useEffect, useState } from "preact/hooks";
import { outsideIosApp } from "../device/install";
import { openSharedLink, SHARED_LINK } from "../state/navigation/history";
import { closeDialog, closeDialogs } from "../state/navigation/location";
import { Paragraph } from "../widgets/content/StaticText";
import { CONNECT_PATIENCE_MS, pairingErrorMessage } from "./connectivity";
import * as host from "./host";
import {
  CheckButton,
  CodeDisplay,
  CodePasteField,
  PairingStatus,
  PairingStep,
} from "./PairingSteps";
import { tableLink } from "./peers";
import * as phone from "./phone";
import { useViewfinder } from "./Viewfinder";

const IN_SAFARI =
  "Is Sixfold on your Home Screen? Your heroes are there, not here: open it, and tap Join a table.";

export function JoinForm() {
  const [connectionsBefore] = useState(phone.connectionCount.peek());
  const [offer, setOffer] = useState({ text: "", linked: false });
  const [problem, setProblem] = useState("");
  const [overdue, setOverdue] = useState(false);
  const read = (text: string) => {
    // To a guest, an invitation is as much "the GM's code" as a table's is.
    if (!SHARED_LINK.test(text)) return setOffer({ text, linked: false });
    closeDialog();
    openSharedLink(text);
  };
  const { viewfinder, camera } = useViewfinder("environment", read, "Paste the GM's code instead.");
  const answered = phone.answerCode.value;
  const link = tableLink.value;
  const connections = phone.connectionCount.value;

  useEffect(() => {
    host.stopHosting();
    return phone.stopAnswering;
  }, []);
  useEffect(() => {
    if (link) setOffer({ text: link, linked: true });
    tableLink.value = "";
  }, [link]);
  useEffect(() => {
    if (!offer.text || camera === "opening") return;
    setProblem("");
    phone.answer(offer.text).catch((error) => setProblem(pairingErrorMessage(error)));
  }, [offer, camera]);
  // A phone cannot tell when its code is scanned, so it counts from showing it.
  useEffect(() => {
    setOverdue(false);
    if (!answered) return;
    const timer = setTimeout(() => setOverdue(true), CONNECT_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [answered]);
  useEffect(() => {
    if (connections !== connectionsBefore) closeDialogs();
  }, [connections]);

  const late = overdue && answered ? `Scanned, and still not connected? ${answered.cause}` : "";
  const isStuck = Boolean(late || problem);
  const instruction = "Code read. Now show yours to the GM's camera.";
  return (
    <div class="pairing" data-role="join" data-answered={answered ? "" : undefined}>
      <PairingStatus text={problem || (answered ? instruction : "")} bad={problem !== ""}>
        {isStuck && <CheckButton look="plain" />}
      </PairingStatus>
      {answered && (
        <PairingStep number={2} title="Show this to the GM">
          <CodeDisplay code={`sixfold${answered.code}`} />
        </PairingStep>
      )}
      {/* The player may only be waiting their turn, so this must not scroll their code away. */}
      <PairingStatus text={late} bad staysPut />
      <PairingStep
        number={answered ? undefined : 1}
        title={answered ? "Or scan a new code from the GM" : "Scan the GM's code"}
      >
        {viewfinder}
        <CodePasteField read={read} />
      </PairingStep>
      {!isStuck && <CheckButton look="quiet" />}
      {offer.linked && outsideIosApp && <Paragraph widget={{ text: IN_SAFARI, look: "hint" }} />}
    </div>
  );
}
