// This is the entry point. It starts Python, paints the last screen, and then starts the watchers.

import { render } from "preact";
import { App } from "./chrome/App";
import { ignoreDoubleTaps } from "./device/double-taps";
import { watchInstall } from "./device/install";
import { watchKeyboard } from "./device/keyboard";
import { watchReadiness } from "./device/offline-notice";
import { applyTheme } from "./device/settings";
import { watchShortcuts } from "./device/shortcuts";
import { startOffline } from "./runtime/offline";
import { startPython } from "./runtime/python";
import { watchAskedRolls } from "./state/asked-rolls";
import { applyCover } from "./state/cover";
import { recoverDrafts } from "./state/drafts/drafts";
import { startExchange } from "./state/exchange";
import { watchForReturn } from "./state/navigation/after-break";
import { startHistory } from "./state/navigation/history";
import { rememberLastScreen, restoreLastScreen } from "./state/navigation/last-screen";
import { claimTab } from "./storage";
import "./styles/index.css";
import { performFollowUps } from "./state/actions";

startPython();
applyTheme();
restoreLastScreen();
startHistory();
// The colours are set before the first layout, which would otherwise be done twice.
applyCover();
render(<App />, document.getElementById("app") as HTMLElement);
void startExchange(performFollowUps);
void claimTab().then(recoverDrafts);
rememberLastScreen();
watchForReturn();
watchAskedRolls();
startOffline();
watchInstall();
watchKeyboard();
watchShortcuts();
ignoreDoubleTaps();
watchReadiness();
