// These forms load together, along with all else that a live table needs.

export { HostForm } from "./HostForm";
export { JoinForm } from "./JoinForm";
