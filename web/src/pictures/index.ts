export { Needed } from "./MissingPictures";
export { Face, Shown } from "./Picture";
export { Field } from "./PictureField";
export { Users } from "./StorageUsage";
