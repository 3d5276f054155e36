// This module reads QR codes through the camera.

export type Facing = "user" | "environment";

const NO_CAMERA = "No camera can be used here.";
const NOT_ALLOWED = "Sixfold may not use the camera. You can allow it in the browser.";
/** A camera may stay open for minutes, and reading every frame would take a whole core. */
const REST_MS = 120;

/**
 * Start scanning, and resolve to a function that stops it. An error's message is for the player.
 */
export async function scan(
  video: HTMLVideoElement,
  facingMode: Facing,
  found: (text: string) => void,
): Promise<() => void> {
  try {
    const { frameLoop, QRCamera, QRCanvas } = await import("qr/dom.js");
    // The package's rearCamera asks for the screen's size in CSS pixels, too few for a hero's code.
    const wanted = { facingMode, width: { ideal: 1920 }, height: { ideal: 1080 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const camera = new QRCamera(video, stream);
    const canvas = new QRCanvas({}, { cropToSquare: false });
    let next = 0;
    const cancel = frameLoop(async () => {
      if (performance.now() < next) return;
      const text = await camera.readFrame(canvas, true);
      next = performance.now() + REST_MS;
      if (typeof text === "string") found(text);
    }, video);
    return () => {
      cancel();
      camera.stop();
    };
  } catch (error) {
    throw new Error((error as Error).name === "NotAllowedError" ? NOT_ALLOWED : NO_CAMERA);
  }
}
