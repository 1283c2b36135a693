/** A typed score, also in Arabic or Persian digits. Null if it is not a whole number. */
export function readScore(text: string): number | null {
  // Both sets of digits start at a multiple of 16.
  const digits = text.trim().replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^\d{1,5}$/.test(digits) ? Number(digits) : null;
}
