// Pairing, as the GM sees it and as a player does.
import { useEffect, useState } from "preact/hooks";
import { outsideIosApp } from "../device/install";
import { pageAddress } from "../runtime/site";
import { openSharedLink, SHARED_LINK } from "../state/navigation/history";
import { campaign, closeDialog, closeDialogs } from "../state/navigation/location";
import { Tap } from "../widgets/basics/Buttons";
import { Paragraph } from "../widgets/content/Table";
import { inWords, onNetworkChange, PATIENCE_MS } from "./connectivity";
import * as table from "./host";
import { Paste, Shown, Step, useViewfinder, Words } from "./PairingSteps";
import { hosting, tableLink } from "./peers";
import * as phone from "./phone";

const SEATED = "This device is at someone else's table. Leave that table first.";
const HOSTING = "This device is hosting a table. End that table first.";
const IN_SAFARI =
  "Is Sixfold on your Home Screen? Your heroes are there, not here: open it, and tap Join a table.";
const NO_HOST_CAMERA = "Copy the code to each player, and paste the one that they send back.";

export function Hosting() {
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    if (phone.isSeated()) return setRefused(SEATED);
    try {
      table.startInviting(campaign.peek());
    } catch (error) {
      return setRefused(inWords(error));
    }
    phone.leave();
    setRefused("");
    return table.stopInviting;
  }, []);
  if (refused === undefined) return <div class="pairing" />;
  return refused ? <Paragraph widget={{ text: refused, look: "warning" }} /> : <Inviting />;
}

function Inviting() {
  const read = (text: string) =>
    table.admit(text).catch((error) => {
      table.progress.value = { text: inWords(error), bad: true };
    });
  // The players are on the side of the screen.
  const { picture, camera } = useViewfinder("user", read, NO_HOST_CAMERA);
  useEffect(() => {
    if (camera === "opening") return;
    void table.offerAnother();
    return onNetworkChange(table.offerAnother);
  }, [camera]);
  const [code, progress] = [table.offered.value, table.progress.value];
  const again = () => {
    table.progress.value = { text: "", bad: false };
    void table.offerAnother();
  };
  return (
    <div class="pairing" data-role="host">
      <Words {...progress}>
        {progress.bad && <Tap icon="reroll" label="New code" press={again} />}
      </Words>
      <Step number={1} title="A player scans this">
        <Shown code={code && pageAddress + code} />
      </Step>
      <Step number={2} title="They show their code back">
        {picture}
        <Paste read={read} />
      </Step>
    </div>
  );
}

export function Joining() {
  const [refused] = useState(table.hasGuests);
  if (refused) return <Paragraph widget={{ text: HOSTING, look: "warning" }} />;
  return <Answering />;
}

function Answering() {
  const [before] = useState(phone.arrivals.peek());
  const [stored] = useState(phone.reserve);
  const [offer, setOffer] = useState({ text: stored, linked: false });
  const [problem, setProblem] = useState("");
  const [overdue, setOverdue] = useState(false);
  const read = (text: string) => {
    // To a guest, an invitation is as much "the GM's code" as a table's is.
    if (!SHARED_LINK.test(text)) return setOffer({ text, linked: false });
    closeDialog();
    openSharedLink(text);
  };
  const { picture, camera } = useViewfinder("environment", read, "Paste the GM's code instead.");
  const [answered, link, arrivals] = [phone.answered.value, tableLink.value, phone.arrivals.value];

  useEffect(() => {
    if (hosting.peek()) table.stopHosting();
    return phone.stopAnswering;
  }, []);
  useEffect(() => {
    if (link) setOffer({ text: link, linked: true });
    tableLink.value = "";
  }, [link]);
  useEffect(() => {
    if (!offer.text || camera === "opening") return;
    setProblem("");
    phone.answer(offer.text).catch((error) => setProblem(inWords(error)));
  }, [offer, camera]);
  // A phone cannot tell when its code is scanned, so it counts from showing it.
  useEffect(() => {
    setOverdue(false);
    if (!answered) return;
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [answered]);
  useEffect(() => {
    if (arrivals !== before) closeDialogs();
  }, [arrivals]);

  const late = overdue && answered && `Scanned, and still not connected? ${answered.cause}`;
  const returning = offer.text === stored;
  const shown = returning
    ? "To come back, the GM opens Host the table and scans this."
    : "Code read. Now show yours to the GM's camera.";
  return (
    <div class="pairing" data-role="join" data-answered={answered ? "" : undefined}>
      <Words text={problem || (answered ? shown : "")} bad={problem !== ""} />
      {answered && (
        <Step number={returning ? undefined : 2} title="Show this to the GM">
          <Shown code={`sixfold${answered.code}`} />
        </Step>
      )}
      <Words text={late || ""} bad />
      <Step
        number={answered ? undefined : 1}
        title={answered ? "Or scan a new code from the GM" : "Scan the GM's code"}
      >
        {picture}
        <Paste read={read} />
      </Step>
      {offer.linked && outsideIosApp && <Paragraph widget={{ text: IN_SAFARI, look: "hint" }} />}
    </div>
  );
}
