// This component draws a QR code, and loads the encoder when it is first needed.

import { useEffect, useState } from "preact/hooks";
import { Paragraph } from "./StaticText";

const QR_BYTES = 2953;

const TOO_LONG = "This is too long for a QR code. Send the link instead.";

const NO_QR = "The QR code could not be drawn. Send the link instead.";

export function QrCode({ text }: { text: string }) {
  const [modules, setModules] = useState<boolean[][] | "failed">([]);
  const fits = new Blob([text]).size <= QR_BYTES;
  useEffect(() => {
    if (!fits) return;
    import("qr")
      .then(({ encodeQR }) => setModules(encodeQR(text, "raw", { ecc: "low", border: 4 })))
      .catch(() => setModules("failed"));
  }, [text, fits]);

  if (!fits || modules === "failed") {
    return <Paragraph widget={{ text: fits ? NO_QR : TOO_LONG, look: "hint" }} />;
  }
  if (!modules.length) return <div class="qr" />;
  const path = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <path d={path.join("")} />
    </svg>
  );
}
