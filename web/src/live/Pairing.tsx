// This widget pairs devices for a live table.

import { useEffect } from "preact/hooks";
import type { Pairing } from "../protocol";

import { lazyModule, NotLoaded } from "../widgets/lazy";
import "../styles/widgets/live.css";
import type { WidgetProps } from "../widgets/props";

const pairing = lazyModule(() => import("./PairingForms"));

/** Fetch all that a live table needs, and then draw this device's side of the pairing. */
export function PairingCodes({ widget }: WidgetProps<Pairing>) {
  useEffect(pairing.load, []);
  const forms = pairing.parts.value;
  if (forms === "failed") return <NotLoaded />;
  if (!forms) return <div class="pairing" />;
  return widget.role === "host" ? <forms.HostForm /> : <forms.JoinForm />;
}
