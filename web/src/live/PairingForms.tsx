// These forms load together, along with all else that a live table needs.

export { NO_WEBRTC } from "./advice";
export { HAS_WEBRTC } from "./connectivity";
export { HostForm } from "./HostForm";
export { JoinForm } from "./JoinForm";
