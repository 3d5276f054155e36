export { Field } from "./Field";
export { Needed } from "./Needed";
export { Face, Shown } from "./Shown";
export { Users } from "./Users";
