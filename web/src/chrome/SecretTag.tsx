// This tag says that the Secret switch is on, since it also covers rolls made far from the dock.

import { screen } from "../state/navigation/location";
import { nextRolls } from "../state/screens";
import { Icon } from "../widgets/basics/Icon";

export function SecretTag() {
  if (screen.value !== "gm" || !nextRolls.gm.secret.value) return null;
  return (
    <span class="tag is-secrecy">
      <Icon name="hide" />
      Secret is on
    </span>
  );
}
