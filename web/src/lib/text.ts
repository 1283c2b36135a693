export function words(text = ""): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Arabic keyboards type Arabic-Indic or Persian digits, whose last four bits are their value. */
export function westernDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
