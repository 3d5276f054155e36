// A chosen file is a value of its page, which goes with every request. It may be 40 MB, and be read
// over twenty requests, so Python holds the last long value and is sent a mark in its place.
import { type Ask, HELD_VALUE, type Page } from "../protocol";

const LONG = 200_000;

let held: string | undefined;

/** Call it once for each request, in the order in which they are sent. */
export function withLongValueOnce(ask: Ask): Ask {
  const { command } = ask;
  const pages = command?.type === "Submit" ? [command.page, ...ask.pages] : ask.pages;
  const long = pages
    .flatMap((page) => Object.values(page.values))
    .find((value): value is string => typeof value === "string" && value.length > LONG);
  if (long === undefined) return ask;

  const marked = (page: Page): Page => {
    const values = Object.entries(page.values);
    const pairs = values.map(([key, value]) => [key, value === long ? HELD_VALUE : value]);
    return { ...page, values: Object.fromEntries(pairs) };
  };
  const long_value = long === held ? null : long;
  held = long;
  return {
    ...ask,
    long_value,
    pages: ask.pages.map(marked),
    command: command?.type === "Submit" ? { ...command, page: marked(command.page) } : command,
  };
}
