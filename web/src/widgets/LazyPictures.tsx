// These components load the code for pictures when one is first drawn.

import type { NeededPictures, Picture, PicturePick, StorageReport } from "../protocol";

import { lazyModule } from "./lazy";
import "../styles/widgets/pictures.css";
import type { WidgetProps } from "./props";

const NOT_LOADED = "Pictures are not stored here yet. Connect, and reload.";

const { parts: loaded, load } = lazyModule(() => import("../pictures"));

function pictureComponents() {
  if (!loaded.value) load();
  return loaded.value === "failed" ? undefined : loaded.value;
}

const placeholder = (className: string) => (
  <div class={className}>
    {loaded.value === "failed" && <p class="prose is-warning">{NOT_LOADED}</p>}
  </div>
);

export function LazyPicture(props: WidgetProps<Picture>) {
  const Component = pictureComponents()?.StoredPicture;
  return Component ? <Component {...props} /> : placeholder(`picture is-${props.widget.look}`);
}

export function LazyPictureField(props: WidgetProps<PicturePick>) {
  const Component = pictureComponents()?.PictureField;
  return Component ? <Component {...props} /> : placeholder("picture-field");
}

export function LazyStorageUsage(props: WidgetProps<StorageReport>) {
  const Component = pictureComponents()?.StorageUsage;
  return Component ? <Component {...props} /> : placeholder("");
}

export function LazyMissingPictures(props: WidgetProps<NeededPictures>) {
  const Component = pictureComponents()?.MissingPictures;
  return Component ? <Component {...props} /> : placeholder("");
}

/**
 * Store a file's pictures, and return the rest of it. If that fails, Python reads the file as it
 * is, and the preview names what is missing.
 */
export function withoutPictures(file: File, mostText: number) {
  return import("../pictures/embedding")
    .then(({ extractPictures }) => extractPictures(file, mostText))
    .catch(() => ({ file, trouble: "" }));
}

/** Draw a portrait beside a name. It has no label, since the name says it all. */
export function LazyPortrait({ picture }: { picture: string }) {
  if (!picture) return null;
  const Component = pictureComponents()?.PortraitImage;
  return <span class="portrait">{Component && <Component picture={picture} />}</span>;
}
