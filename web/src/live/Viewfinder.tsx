// This hook shows the camera's view while a pairing code is scanned.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Facing, scan } from "../device/camera";
import { BaseButton } from "../widgets/basics/Buttons";
import { Paragraph } from "../widgets/content/StaticText";

/** A browser gives its real addresses only with the camera open, so a code waits this long for it. */
const CAMERA_MS = 4000;

/**
 * Keep the camera open, and read each code that comes before it once. `instead` says what to do if
 * there is no camera.
 */
export function useViewfinder(first: Facing, read: (text: string) => void, instead: string) {
  const [facing, setFacing] = useState(first);
  const [camera, setCamera] = useState<"opening" | "open" | "closed">("opening");
  const [problem, setProblem] = useState("");
  const video = useRef<HTMLVideoElement>(null);

  useEffect(() => {
    if (!video.current) return;
    let last = "";
    const timer = setTimeout(() => setCamera("closed"), CAMERA_MS);
    const scanning = scan(video.current, facing, (text) => {
      if (text !== last) read(text);
      last = text;
    });
    scanning
      .then(
        () => setCamera("open"),
        (error) => {
          setProblem(error.message);
          setCamera("closed");
        },
      )
      .finally(() => clearTimeout(timer));
    return () => void scanning.then((stop) => stop()).catch(() => {});
  }, [facing]);

  const turn = () => setFacing(facing === "user" ? "environment" : "user");
  const viewfinder = (
    <div class="pairing-camera" data-facing={facing} aria-live="polite">
      {problem ? (
        <Paragraph widget={{ text: `${problem} ${instead}`, look: "hint" }} />
      ) : (
        <>
          <video ref={video} muted playsInline aria-label="What the camera sees" />
          <BaseButton look="icon" icon="reroll" label="Switch camera" press={turn} />
        </>
      )}
    </div>
  );
  return { viewfinder, camera };
}
