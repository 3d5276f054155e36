import { useEffect } from "preact/hooks";
import type { Pairing } from "../protocol";
import type { Drawn } from "../widgets/fields/values";
import { late, NotLoaded } from "../widgets/lazy";
import "../styles/widgets/live.css";

const pairing = late(() => import("./PairingForms"));

/** Fetches all that a live table needs, which a device at no table never does. */
export function PairingCodes({ widget }: Drawn<Pairing>) {
  useEffect(pairing.load, []);
  const sides = pairing.parts.value;
  if (sides === "failed") return <NotLoaded />;
  if (!sides) return <div class="pairing" />;
  return widget.role === "host" ? <sides.Hosting /> : <sides.Joining />;
}
