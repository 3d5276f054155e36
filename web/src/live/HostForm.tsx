// The GM pairs phones with this form, which shows a code and reads each player's answer.

import { useEffect } from "preact/hooks";
import { pageAddress } from "../runtime/site";
import { campaign } from "../state/navigation/location";
import { BaseButton } from "../widgets/basics/Buttons";
import { onNetworkChange, pairingErrorMessage } from "./connectivity";
import * as host from "./host";
import { offeredCode } from "./host-offers";
import {
  CheckButton,
  CodeDisplay,
  CodePasteField,
  PairingStatus,
  PairingStep,
} from "./PairingSteps";
import * as phone from "./phone";
import { useViewfinder } from "./Viewfinder";

const NO_HOST_CAMERA = "Copy the code to each player, and paste the one that they send back.";

export function HostForm() {
  useEffect(() => {
    phone.leave();
    host.startInviting(campaign.peek());
    return host.stopInviting;
  }, []);
  const read = (text: string) =>
    host.admit(text).catch((error) => {
      host.pairingStatus.value = { text: pairingErrorMessage(error), bad: true };
    });
  // The players are on the side of the screen.
  const { viewfinder, camera } = useViewfinder("user", read, NO_HOST_CAMERA);
  useEffect(() => {
    if (camera === "opening") return;
    host.offerNewCode();
    return onNetworkChange(host.offerNewCode);
  }, [camera]);
  const code = offeredCode.value;
  const progress = host.pairingStatus.value;
  const again = () => {
    host.pairingStatus.value = { text: "", bad: false };
    host.offerNewCode();
  };
  return (
    <div class="pairing" data-role="host">
      <PairingStatus {...progress}>
        {progress.bad && <BaseButton icon="reroll" label="New code" press={again} />}
        {progress.bad && <CheckButton look="plain" />}
      </PairingStatus>
      <PairingStep number={1} title="A player scans this">
        <CodeDisplay code={code && pageAddress + code} />
      </PairingStep>
      <PairingStep number={2} title="They show their code back">
        {viewfinder}
        <CodePasteField read={read} />
      </PairingStep>
      {!progress.bad && <CheckButton look="quiet" />}
    </div>
  );
}
