import { westernDigits } from "../../lib/text";

/** Without case, accents or Arabic vowel signs, for searching. */
export function foldText(text: string): string {
  return westernDigits(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Undefined unless the text is a whole number that a match could have scored. */
export function parseScore(text: string): number | undefined {
  const digits = westernDigits(text).trim();
  return /^\d{1,5}$/.test(digits) ? Number(digits) : undefined;
}
