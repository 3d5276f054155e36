// This module makes a double tap one action. Its second half is ignored, whatever lies under it.

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

const CONTROLS = "button, a, label, input, select, textarea, .scrim";
/** These are meant to be tapped quickly. In a field, a double tap selects a word. */
const QUICK = "[data-quick], textarea, input:is([type=text], [type=number])";

interface Tap {
  at: number;
  x: number;
  y: number;
  target: Element;
}

export function ignoreDoubleTaps(): void {
  const root = document.documentElement;
  const marks = root.dataset;
  let last: Tap | undefined;
  let pressed: Tap | undefined;
  let ignoring = false;
  let timer: ReturnType<typeof setTimeout>;

  const down = ({ target, timeStamp, clientX: x, clientY: y, width }: PointerEvent) => {
    // A screen reader's pointer has no size.
    const finger = width >= 1;
    const tap = { at: timeStamp, x, y, target: (target as Element).closest(CONTROLS) ?? root };
    ignoring = finger && last !== undefined && isDoubleTap(last, tap);
    pressed = finger && tap.target !== root ? tap : undefined;
  };

  const click = (event: MouseEvent) => {
    const tap = pressed;
    const ignored = ignoring;
    pressed = undefined;
    ignoring = false;
    // A click that comes from the keyboard has a count of 0.
    if (event.detail === 0) return;
    if (ignored) {
      event.preventDefault();
      event.stopPropagation();
    } else if (tap) {
      last = { ...tap, at: event.timeStamp };
      marks.tapped = `${tap.x} ${tap.y}`;
      clearTimeout(timer);
      timer = setTimeout(() => delete marks.tapped, DOUBLE_TAP_MS);
    }
  };

  addEventListener("pointerdown", down, true);
  // This is what would move the focus, or open a list of options.
  addEventListener("mousedown", (event) => ignoring && event.preventDefault(), true);
  addEventListener("pointercancel", () => (ignoring = false), true);
  addEventListener("click", click, true);
}

function isDoubleTap(first: Tap, second: Tap): boolean {
  const soon = second.at - first.at < DOUBLE_TAP_MS;
  const near = Math.hypot(second.x - first.x, second.y - first.y) <= SAME_SPOT_PX;
  return soon && near && !first.target.closest(QUICK)?.contains(second.target);
}
