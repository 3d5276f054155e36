import { useEffect, useState } from "preact/hooks";
import type { NeededPictures } from "../protocol";
import { Paragraph } from "../widgets/content/Table";
import type { Drawn } from "../widgets/fields/values";
import { counted } from "./format";
import { arrivals, has } from "./store";

const MOST_NAMED = 12;

/** By now the file's own pictures have been stored, so one that is not here was not in it. */
export function Needed({ widget: { names } }: Drawn<NeededPictures>) {
  const [missing, setMissing] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    void Promise.all(Object.keys(names).map(has)).then((present) => {
      if (wanted) setMissing(Object.values(names).filter((_, at) => !present[at]));
    });
    return () => {
      wanted = false;
    };
  }, [names, arrivals.value]);
  if (!missing.length) return null;
  const named = [...new Set(missing)];
  const more = named.length > MOST_NAMED ? "; and more" : "";
  const text =
    `Missing: ${counted(missing.length)} that neither this file nor this device has: ` +
    `${named.slice(0, MOST_NAMED).join("; ")}${more}.`;
  return (
    <div aria-live="polite">
      <Paragraph widget={{ text, look: "warning" }} />
    </div>
  );
}
