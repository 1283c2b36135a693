import type { MatchInfo, RoundInfo, TournamentInfo } from "../../api/types";
import { isComplete } from "../selectors";

/** What an entrant waits for, when they have no match to play. */
export type Wait =
  "finished" | "withdrawn" | "partner" | "out" | "start" | "pairing" | "otherTables" | "lastTables";

export interface Next {
  entrant: string;
  /** Their match of the latest round, with or without a result. */
  latest?: { match: MatchInfo; round: RoundInfo; number: number };
  /** Null while that match is to be played. */
  wait: Wait | null;
}

function waitOf(tournament: TournamentInfo, id: string, match: MatchInfo | undefined): Wait | null {
  const entrant = tournament.entrants.find((each) => each.id === id);
  const round = tournament.rounds.at(-1);
  if (tournament.status === "finished") return "finished";
  if (entrant?.withdrawn) return "withdrawn";
  if (match && !match.outcome) return null;
  if (round?.knockout && match?.winner !== id) return "out";
  if (entrant?.needs_partner) return "partner";
  if (!round) return "start";
  if (!tournament.next_stage && !round.knockout) return "lastTables";
  return isComplete(round) ? "pairing" : "otherTables";
}

/** Null for someone who has not entered. */
export function whatIsNext(tournament: TournamentInfo): Next | null {
  const entrant = tournament.me?.entrant;
  if (!entrant) return null;
  const round = tournament.rounds.at(-1);
  const match = round?.matches.find(({ entrants }) => entrants.includes(entrant));
  const latest = round && match && { match, round, number: tournament.rounds.length };
  return { entrant, wait: waitOf(tournament, entrant, match), ...(latest && { latest }) };
}

/** How a match with a result went for one side, as the end of a message's key. */
export function resultFor({ outcome, winner, scores }: MatchInfo, entrant: string) {
  if (outcome === "bye" || outcome === "void") return outcome;
  const won = winner === entrant;
  if (outcome === "no_show") return won ? "walkover" : "absent";
  if (outcome === "forfeit") return won ? "conceded" : "forfeited";
  if (winner) return won ? "won" : "lost";
  // Duplicate's scores wait for the end of the round.
  return scores ? "drawn" : "unscored";
}
