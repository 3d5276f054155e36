// This component shows a map that can be moved and zoomed by fingers, a wheel or the keyboard.

import { useRef, useState } from "preact/hooks";
import { BaseButton } from "../widgets/basics/Buttons";

const MAX_ZOOM = 8;
const ZOOM_STEP = 1.5;
const KEY_PX = 60;
const KEYS: Record<string, [by: number, x: number, y: number]> = {
  "+": [ZOOM_STEP, 0, 0],
  "=": [ZOOM_STEP, 0, 0],
  "-": [1 / ZOOM_STEP, 0, 0],
  "0": [0, 0, 0],
  ArrowLeft: [1, KEY_PX, 0],
  ArrowRight: [1, -KEY_PX, 0],
  ArrowUp: [1, 0, KEY_PX],
  ArrowDown: [1, 0, -KEY_PX],
};

/** A `Point` is measured in pixels from the middle of the frame. */
interface Point {
  x: number;
  y: number;
}

const clamp = (value: number, reach: number) => Math.max(-reach, Math.min(value, reach));

export function PannableMap({ address, label }: { address: string; label: string }) {
  const [{ zoom, x, y }, setView] = useState({ zoom: 1, x: 0, y: 0 });
  const [fingers] = useState(new Map<number, Point>());
  const image = useRef<HTMLImageElement>(null);

  /** Zoom by a factor, and bring what lay under `from` to `to`, as far as the edges allow. */
  const move = (by: number, to: Point = { x: 0, y: 0 }, from: Point = { x: 0, y: 0 }) => {
    if (!image.current?.naturalWidth) return;
    const { clientWidth: wide, clientHeight: high, naturalWidth, naturalHeight } = image.current;
    const fit = Math.min(wide / naturalWidth, high / naturalHeight);
    setView((was) => {
      const zoom = Math.max(1, Math.min(was.zoom * by, MAX_ZOOM));
      const along = (axis: "x" | "y", size: number, room: number) =>
        clamp(
          to[axis] + ((was[axis] - from[axis]) * zoom) / was.zoom,
          Math.max(0, size * fit * zoom - room) / 2,
        );
      return { zoom, x: along("x", naturalWidth, wide), y: along("y", naturalHeight, high) };
    });
  };
  const pointOf = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };
  /** Return the middle of the first two fingers, and the distance between them. */
  const pinch = () => {
    const [a, b = a] = [...fingers.values()] as [Point, Point?];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };
  const lift = (event: PointerEvent) => fingers.delete(event.pointerId);

  return (
    <div class="picture is-map">
      <div
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        aria-label={`${label}. Plus and minus zoom, and the arrow keys move it.`}
        data-zoomed={zoom > 1 || undefined}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, pointOf(event));
        }}
        onPointerMove={(event) => {
          if (!fingers.has(event.pointerId)) return;
          const before = pinch();
          fingers.set(event.pointerId, pointOf(event));
          move(pinch().span / before.span, pinch(), before);
        }}
        onPointerUp={lift}
        onPointerCancel={lift}
        onDblClick={(event) => move(zoom > 1 ? 0 : ZOOM_STEP ** 2, pointOf(event), pointOf(event))}
        onWheel={(event) => {
          event.preventDefault();
          // A trackpad's pinch comes as a wheel with Ctrl, in smaller steps.
          move(2 ** (-event.deltaY / (event.ctrlKey ? 60 : 300)), pointOf(event), pointOf(event));
        }}
        onKeyDown={(event) => {
          const step = KEYS[event.key];
          if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
          event.preventDefault();
          move(step[0], { x: step[1], y: step[2] });
        }}
      >
        <img
          ref={image}
          src={address}
          alt={label}
          draggable={false}
          style={{ transform: `translate(${x}px, ${y}px) scale(${zoom})` }}
        />
      </div>
      <div class="buttons" data-quick>
        <BaseButton
          look="icon"
          icon="less"
          label="Zoom out"
          off={zoom <= 1}
          press={() => move(1 / ZOOM_STEP)}
        />
        <BaseButton
          look="icon"
          icon="add"
          label="Zoom in"
          off={zoom >= MAX_ZOOM}
          press={() => move(ZOOM_STEP)}
        />
      </div>
    </div>
  );
}
