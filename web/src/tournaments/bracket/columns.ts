import type { MatchInfo, RoundInfo } from "../../api/types";

export interface Slot {
  /** Missing until its round is paired, and if nobody reached it. */
  match?: MatchInfo;
  /** Null for a place that nobody has reached. */
  entrants: (string | null)[];
}

/** A knockout's rounds down to the final. The next round already shows who has reached it. */
export function bracketColumns(
  rounds: readonly RoundInfo[],
  withdrawn: readonly string[],
): Slot[][] {
  const paired = rounds.filter(({ knockout }) => knockout);
  if (!paired[0]) return [];
  const first = Math.max(...paired[0].matches.map(({ slot }) => slot ?? 0)) + 1;
  const columns: Slot[][] = [];
  for (let size = 2 ** Math.ceil(Math.log2(first)); size >= 1; size /= 2) {
    const [round, before] = [paired[columns.length], columns.at(-1)];
    const winnerAt = (slot: number) => {
      const winner = before?.[slot]?.match?.winner;
      return winner && !round && !withdrawn.includes(winner) ? winner : null;
    };
    columns.push(
      Array.from({ length: size }, (_, slot) => {
        const match = round?.matches.find((each) => each.slot === slot);
        if (match)
          return { match, entrants: [match.entrants[0] ?? null, match.entrants[1] ?? null] };
        return { entrants: [winnerAt(2 * slot), winnerAt(2 * slot + 1)] };
      }),
    );
  }
  return columns;
}
