// These functions change a set of field values by replacing it, so that its signal notices.

import type { Signal } from "@preact/signals";
import type { Values } from "../protocol";

export function mergeValues(into: Signal<Values>, values: Values): void {
  into.value = { ...into.peek(), ...values };
}

export function dropValues(from: Signal<Values>, unwanted: (key: string) => boolean): void {
  const values = from.peek();
  if (Object.keys(values).some(unwanted))
    from.value = filterValues(values, (key) => !unwanted(key));
}

export function filterValues(values: Values, wanted: (key: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => wanted(key)));
}
