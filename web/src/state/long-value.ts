// This module keeps a long value from being sent twice. A chosen file is a value of its page, and
// may be 40 MB that are read over twenty requests. So Python keeps the last long value.

import { type Ask, HELD_VALUE, type Page } from "../protocol";

const LONG_CHARACTERS = 200_000;

let lastSent: string | undefined;

/**
 * Return the request with a placeholder for its long value, which is attached only if it is new.
 * Call this once for each request, in the order in which they are sent.
 */
export function withLongValueOnce(ask: Ask): Ask {
  const { command } = ask;
  const pages = command?.type === "Submit" ? [command.page, ...ask.pages] : ask.pages;
  const long = pages
    .flatMap((page) => Object.values(page.values))
    .find((value): value is string => typeof value === "string" && value.length > LONG_CHARACTERS);
  if (long === undefined) return ask;

  const marked = (page: Page): Page => {
    const values = Object.entries(page.values);
    const pairs = values.map(([key, value]) => [key, value === long ? HELD_VALUE : value]);
    return { ...page, values: Object.fromEntries(pairs) };
  };
  const long_value = long === lastSent ? null : long;
  lastSent = long;
  return {
    ...ask,
    long_value,
    pages: ask.pages.map(marked),
    command: command?.type === "Submit" ? { ...command, page: marked(command.page) } : command,
  };
}
