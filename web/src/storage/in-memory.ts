/** What the stores should hold, so that one emptied in the middle of play can be filled again. */
export const everything = new Map<string, string>();
