import type { TournamentInfo } from "../../api/types";
import { roundName } from "../labels";
import { MatchList } from "../MatchList";

export function RoundsTab({ tournament }: { tournament: TournamentInfo }) {
  const round = tournament.rounds[tournament.rounds.length - 1];
  if (!round) return null;
  return (
    <section class="tournament-panel">
      <h2>{roundName(tournament, tournament.rounds.length)}</h2>
      <MatchList tournament={tournament} matches={round.matches} />
    </section>
  );
}
