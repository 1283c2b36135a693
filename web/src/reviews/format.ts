import type { Judged, Option, Review } from "../api/types";
import { language } from "../i18n";

function format(value: number, options: Intl.NumberFormatOptions): string {
  const latin = { numberingSystem: "latn", ...options };
  return new Intl.NumberFormat(language.get().tag, latin).format(value).replace("-", "−");
}

export function percent(share: number): string {
  return format(share, { style: "percent" });
}

export function points(value: number): string {
  const digits = value < 1 ? 2 : 1;
  return format(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function whole(value: number): string {
  return format(value, { maximumFractionDigits: 0 });
}

export function signed(value: number): string {
  return format(value, { maximumFractionDigits: 1, signDisplay: "exceptZero" });
}

/** A team's chance of winning before the first move and after each. */
export function chancesOf(review: Review, team: number): number[] {
  const chances = [review.first_chance, ...review.moves.map(({ chance }) => chance)];
  return team === 0 ? chances : chances.map((chance) => 1 - chance);
}

export function isMistake({ verdict }: Judged | Option): boolean {
  return verdict === "inaccuracy" || verdict === "mistake" || verdict === "blunder";
}

/** The indexes of the mistakes that this seat's own player made. */
export function mistakesOf(review: Review | null, seat: number): number[] {
  return (review?.moves ?? []).flatMap((judged, at) =>
    judged.seat === seat && judged.own && isMistake(judged) ? [at] : [],
  );
}
