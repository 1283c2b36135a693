import type { JudgedMove, Option, Review } from "../api/types";
import { formatNumber } from "../i18n/numbers";

export function points(value: number): string {
  const digits = value < 1 ? 2 : 1;
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** A team's chance of winning before the first move and after each. */
export function chancesOf(review: Review, team: number): number[] {
  const chances = [review.first_chance, ...review.moves.map(({ chance }) => chance)];
  return team === 0 ? chances : chances.map((chance) => 1 - chance);
}

export function isMistake({ verdict }: JudgedMove | Option): boolean {
  return verdict === "inaccuracy" || verdict === "mistake" || verdict === "blunder";
}

/** The indexes of the mistakes that this seat's own player made. */
export function mistakesOf(review: Review | null, seat: number): number[] {
  return (review?.moves ?? []).flatMap((judged, at) =>
    judged.seat === seat && judged.own && isMistake(judged) ? [at] : [],
  );
}
