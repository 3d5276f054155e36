// This widget pairs devices for a live table.
import { useEffect } from "preact/hooks";
import type { Pairing } from "../protocol";
import type { Drawn } from "../widgets/fields/values";
import { late, NotLoaded } from "../widgets/lazy";
import "../styles/widgets/live.css";

const pairing = late(() => import("./PairingForms"));

/** Fetch all that a live table needs, and then draw this device's side of the pairing. */
export function PairingCodes({ widget }: Drawn<Pairing>) {
  useEffect(pairing.load, []);
  const forms = pairing.parts.value;
  if (forms === "failed") return <NotLoaded />;
  if (!forms) return <div class="pairing" />;
  return widget.role === "host" ? <forms.HostForm /> : <forms.JoinForm />;
}
