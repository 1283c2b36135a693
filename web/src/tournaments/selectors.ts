/** What a tournament allows at present. The server decides; these only choose what to offer. */
import type { EntrantInfo, RoundInfo, TournamentInfo } from "../api/types";

export function isComplete(round: RoundInfo): boolean {
  return round.matches.every((match) => match.outcome);
}

export function hasKnockout({ rounds }: TournamentInfo): boolean {
  return rounds.some((round) => round.knockout);
}

export function takesEntries(tournament: TournamentInfo): boolean {
  return tournament.status !== "finished" && !hasKnockout(tournament);
}

export function activeEntrants({ entrants }: TournamentInfo): EntrantInfo[] {
  return entrants.filter((entrant) => !entrant.withdrawn);
}

/** Those who are alone in a game for pairs, and have never been given a match. */
export function loneEntrants(tournament: TournamentInfo): EntrantInfo[] {
  const matches = tournament.rounds.flatMap((round) => round.matches);
  const paired = new Set(matches.flatMap((match) => match.entrants));
  return activeEntrants(tournament).filter(
    ({ id, people }) => people.length < tournament.team_size && !paired.has(id),
  );
}

/** Every place, by its person's id. */
export function placesOf({ entrants }: TournamentInfo) {
  return new Map(
    entrants.flatMap((entrant) =>
      entrant.people.map((person) => [person.id, { person, entrant }] as const),
    ),
  );
}
