// These components show a stored picture.

import { useEffect, useState } from "preact/hooks";
import type { Picture } from "../protocol";
import { openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { PannableMap } from "./PannableMap";
import { JPEG, readPicture, storedCount, transferStatus } from "./store";

const MISSING = "This picture is not on this device. A backup or a live table can bring it.";

/** Return a picture's URL: null when it is missing, and undefined until that is known. */
export function usePictureUrl(hash: string): string | null | undefined {
  const [found, setFound] = useState<{ hash: string; address: string | null }>();
  const address = found?.hash === hash ? found.address : undefined;
  const arrived = address ? undefined : storedCount.value;
  useEffect(() => {
    if (address) return () => URL.revokeObjectURL(address);
    let wanted = true;
    void readPicture(hash).then((bytes) => {
      if (!wanted) return;
      const blob = bytes && new Blob([bytes], { type: JPEG });
      setFound({ hash, address: blob ? URL.createObjectURL(blob) : null });
    });
    return () => {
      wanted = false;
    };
  }, [hash, address || "", arrived]);
  return address;
}

/** Draw a portrait with no frame and no words. */
export function PortraitImage({ picture }: { picture: string }) {
  const address = usePictureUrl(picture);
  return address ? <img src={address} alt="" /> : null;
}

export function StoredPicture({
  widget: { picture, label, look },
}: {
  widget: Omit<Picture, "type">;
}) {
  const address = usePictureUrl(picture);
  // A portrait has no room for the words, which a tap on it brings up.
  if (address === null && look !== "portrait") {
    return (
      <p class="picture is-missing prose is-hint" dir="auto">
        {label}: {transferStatus.value[picture] || MISSING}
      </p>
    );
  }
  if (address === undefined) return <div class={`picture is-${look}`} />;
  if (address && look === "map") return <PannableMap key={address} {...{ address, label }} />;
  const enlarge = () => openDialog(pageNamed("picture", picture, { label }));
  return (
    <button type="button" class={`picture is-${look}`} {...OPENS_DIALOG} onClick={enlarge}>
      {address ? (
        <img src={address} alt={label} decoding="async" />
      ) : (
        <>
          <Icon name={transferStatus.value[picture] ? "person" : "warning"} />
          <span class="unseen">{label}: not on this device</span>
        </>
      )}
    </button>
  );
}
