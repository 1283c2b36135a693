import type { TournamentInfo } from "../api/types";
import { Standings } from "./Standings";

export function StandingsTab({ tournament }: { tournament: TournamentInfo }) {
  return (
    <section class="tournament-panel">
      <Standings tournament={tournament} />
    </section>
  );
}
