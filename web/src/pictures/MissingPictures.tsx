// This widget warns of the pictures that an imported file needs and lacks.

import { useEffect, useState } from "preact/hooks";
import type { NeededPictures } from "../protocol";
import { Paragraph } from "../widgets/content/StaticText";
import type { WidgetProps } from "../widgets/props";
import { countPictures } from "./format";
import { hasPicture, storedCount } from "./store";

const MOST_NAMED = 12;

/** List the pictures that are not stored. The file's own have been stored by now. */
export function MissingPictures({ widget: { names } }: WidgetProps<NeededPictures>) {
  const [missing, setMissing] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    void Promise.all(Object.keys(names).map(hasPicture)).then((present) => {
      if (wanted) setMissing(Object.values(names).filter((_, at) => !present[at]));
    });
    return () => {
      wanted = false;
    };
  }, [names, storedCount.value]);
  if (!missing.length) return null;
  const named = [...new Set(missing)];
  const more = named.length > MOST_NAMED ? "; and more" : "";
  const text =
    `Missing: ${countPictures(missing.length)} that neither this file nor this device has: ` +
    `${named.slice(0, MOST_NAMED).join("; ")}${more}.`;
  return (
    <div aria-live="polite">
      <Paragraph widget={{ text, look: "warning" }} />
    </div>
  );
}
