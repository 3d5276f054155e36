// This module formats numbers for the screen.

/** Replace the hyphen of a negative number with a true minus sign. */
export function withMinusSign(text: string): string {
  return text.replace("-", "−");
}
