// This component draws the tabs that lead from one screen to another.

import { goToScreen, screen, tabs } from "../state/navigation/location";
import type { Screen } from "../state/screens";
import { Icon, type IconName } from "../widgets/basics/Icon";

const DESTINATIONS: [Screen, string, IconName][] = [
  ["play", "Play", "dice"],
  ["oracle", "Oracle", "spark"],
  ["sheet", "Sheet", "hero"],
  ["journal", "Journal", "book"],
  ["gm", "GM", "gm"],
];

export function Nav() {
  return (
    <nav class="nav" aria-label="Screens">
      {DESTINATIONS.filter(([to]) => tabs.value?.includes(to) ?? true).map(([to, label, icon]) => (
        <button
          key={to}
          type="button"
          aria-current={to === screen.value ? "page" : undefined}
          onClick={() => goToScreen(to)}
        >
          <Icon name={icon} />
          <span>{label}</span>
        </button>
      ))}
    </nav>
  );
}
