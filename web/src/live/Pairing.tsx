// These widgets pair devices for a live table, and check how that went.

import { useEffect } from "preact/hooks";
import type { Pairing } from "../protocol";
import { Paragraph } from "../widgets/content/StaticText";
import { lazyModule, NotLoaded } from "../widgets/lazy";
import "../styles/widgets/live.css";
import type { WidgetProps } from "../widgets/props";

const pairing = lazyModule(() => import("./PairingForms"));
const check = lazyModule(() => import("./check/TableCheckView"));

/** Fetch all that a live table needs, and then draw this device's side of the pairing. */
export function PairingCodes({ widget }: WidgetProps<Pairing>) {
  useEffect(pairing.load, []);
  const forms = pairing.parts.value;
  if (forms === "failed") return <NotLoaded />;
  if (!forms) return <div class="pairing" />;
  if (!forms.HAS_WEBRTC) return <Paragraph widget={{ text: forms.NO_WEBRTC, look: "warning" }} />;
  return widget.role === "host" ? <forms.HostForm /> : <forms.JoinForm />;
}

export function LazyTableCheck() {
  useEffect(check.load, []);
  const parts = check.parts.value;
  if (parts === "failed") return <NotLoaded />;
  return parts ? <parts.TableCheckView /> : null;
}
