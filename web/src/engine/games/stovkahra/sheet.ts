/** The score sheet of a Stovkahra deal, and the end of a game. */

import type { Declaration, Outcome, SeatPoints, StovkahraSheet, Trick } from "../../../api/types";
import { ahead, otherTeam, type Pair, sum, team } from "../cards";
import { HUNDRED } from "./rules";

export function won(winner: number, scores: Readonly<Pair>, caller: number | null): Outcome {
  return { winner, earned: scores[otherTeam(winner)] < HUNDRED / 2 ? 2 : 1, caller, settled: null };
}

export function called(caller: number, scores: Readonly<Pair>): Outcome {
  if (scores[team(caller)] >= HUNDRED) return won(team(caller), scores, caller);
  return { winner: otherTeam(caller), earned: 2, caller, settled: null };
}

export function writeSheet(
  dealNumber: number,
  declarations: readonly Declaration[],
  tricks: readonly Trick[],
  scores: Pair,
  outcome: Outcome | null,
): StovkahraSheet {
  function seatPoints(seat: number): SeatPoints {
    const declared = declarations.filter((each) => each.seat === seat);
    const taken = tricks.filter((trick) => trick.winner === seat);
    const cards = sum(taken, (trick) => trick.card_points);
    const bonuses = sum(taken, (trick) => trick.bonus);
    const total = sum(declared, (each) => each.points) + cards + bonuses;
    return { declarations: declared, card_points: cards, bonuses, total };
  }

  const seats = [seatPoints(0), seatPoints(1), seatPoints(2), seatPoints(3)] as const;
  const points: Pair = [seats[0].total + seats[2].total, seats[1].total + seats[3].total];
  return {
    deal_number: dealNumber,
    last_trick: tricks.at(-1) ?? null,
    seats: [...seats],
    points,
    deal_winner: ahead(points),
    scores,
    outcome,
  };
}
