// These components load together, when a page first shows a picture (see widgets/LazyPictures.tsx).

export { MissingPictures } from "./MissingPictures";
export { PortraitImage, StoredPicture } from "./Picture";
export { PictureField } from "./PictureField";
export { StorageUsage } from "./StorageUsage";
