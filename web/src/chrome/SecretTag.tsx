import { screen } from "../state/navigation/location";
import { nextRolls } from "../state/screens";
import { Icon } from "../widgets/basics/Icon";

/** The Secret switch covers every roll on the GM screen, also those made far from the dock. */
export function SecretTag() {
  if (screen.value !== "gm" || !nextRolls.gm.secret.value) return null;
  return (
    <span class="tag is-secrecy">
      <Icon name="hide" />
      Secret is on
    </span>
  );
}
