// Loads the code for pictures, which a campaign that shows none never does.
import type { NeededPictures, Picture, PicturePick, Room } from "../protocol";
import type { Drawn } from "./fields/values";
import { late } from "./lazy";
import "../styles/widgets/pictures.css";

const NOT_LOADED = "Pictures are not stored here yet. Connect, and reload.";

const { parts: loaded, load } = late(() => import("../pictures"));

function parts() {
  if (!loaded.value) load();
  return loaded.value === "failed" ? undefined : loaded.value;
}

const waiting = (name: string) => (
  <div class={name}>
    {loaded.value === "failed" && <p class="prose is-warning">{NOT_LOADED}</p>}
  </div>
);

export function ShownPicture(props: Drawn<Picture>) {
  const Drawing = parts()?.StoredPicture;
  return Drawing ? <Drawing {...props} /> : waiting(`picture is-${props.widget.look}`);
}

export function PictureField(props: Drawn<PicturePick>) {
  const Drawing = parts()?.PictureField;
  return Drawing ? <Drawing {...props} /> : waiting("picture-field");
}

export function RoomUsed(props: Drawn<Room>) {
  const Drawing = parts()?.StorageUsage;
  return Drawing ? <Drawing {...props} /> : waiting("");
}

export function MissingPictures(props: Drawn<NeededPictures>) {
  const Drawing = parts()?.MissingPictures;
  return Drawing ? <Drawing {...props} /> : waiting("");
}

/** If that fails, Python reads the file as it is, and the preview names what is missing. */
export function withoutPictures(file: File, mostText: number) {
  return import("../pictures/embedding")
    .then(({ extractPictures }) => extractPictures(file, mostText))
    .catch(() => ({ file, trouble: "" }));
}

/** Beside a name, which says all that it does. */
export function Portrait({ picture }: { picture: string }) {
  if (!picture) return null;
  const Drawing = parts()?.PortraitImage;
  return <span class="portrait">{Drawing && <Drawing picture={picture} />}</span>;
}
