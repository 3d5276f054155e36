// These forms load together, along with all else that a live table needs.

import { effect } from "@preact/signals";
import { keepAwake } from "../device/wake-lock";
import { isAtATable } from "./peers";

export { NO_WEBRTC } from "./advice";
export { HAS_WEBRTC } from "./connectivity";
export { HostForm } from "./HostForm";
export { JoinForm } from "./JoinForm";

// A device that sleeps loses its connections.
effect(() => (isAtATable.value ? keepAwake() : undefined));
