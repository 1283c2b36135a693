/** Where two lines' score sheets differ, which is why a proven move is right or wrong. */
import type { Sheet } from "../../engine/games/protocol";
import type { Line } from "./lines";

export type Part =
  ("karta" | "dinari" | "barmila" | "hayya" | "chkobbas") | ("cardPoints" | "lastTrick" | "sevens");

const LAST_TRICK = 6;

/** A team's lead in each part of the sheet that a puzzle's moves can change. */
function leads(sheet: Sheet, team: number): [Part, number][] {
  const sign = (winner: number | null) => (winner === null ? 0 : winner % 2 === team ? 1 : -1);
  if ("tally" in sheet) {
    const [first, second] = sheet.tally.chkobbas;
    return [
      ["chkobbas", sign(0) * (first - second)],
      ["hayya", sign(sheet.tally.hayya)],
      ["barmila", sign(sheet.barmila)],
      ["dinari", sign(sheet.dinari)],
      ["karta", sign(sheet.karta)],
    ];
  }
  const total = (field: "bonuses" | "card_points") =>
    sheet.seats.reduce((sum, each, seat) => sum + sign(seat) * each[field], 0);
  const lastTrick = LAST_TRICK * sign(sheet.last_trick?.winner ?? null);
  return [
    ["sevens", total("bonuses") - lastTrick],
    ["lastTrick", lastTrick],
    ["cardPoints", total("card_points")],
  ];
}

const teamOf = (line: Line) => (line.views[0]?.seat ?? 0) % 2;

/** The player's lead in the deal, at the end of a line that plays it out. */
export function finalLead(line: Line): number {
  const [first, second] = (line.end.lastSheet as Sheet).points;
  return teamOf(line) === 0 ? first - second : second - first;
}

/** What `line` gains or loses against `other` in each part. They add up to the whole difference. */
export function differences(line: Line, other: Line): [Part, number][] {
  const theirs = new Map(leads(other.end.lastSheet as Sheet, teamOf(line)));
  return leads(line.end.lastSheet as Sheet, teamOf(line))
    .map(([part, lead]): [Part, number] => [part, lead - (theirs.get(part) ?? 0)])
    .filter(([, difference]) => difference !== 0)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
}
