/** Arabic keyboards type Arabic-Indic or Persian digits, whose last four bits are their value. */
function westernDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** Without case, accents or Arabic vowel signs, for searching. */
export function foldText(text: string): string {
  return westernDigits(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Undefined unless the text is a whole number that a match could have scored. */
export function parseScore(text: string): number | undefined {
  const digits = westernDigits(text).trim();
  return /^\d{1,5}$/.test(digits) ? Number(digits) : undefined;
}
