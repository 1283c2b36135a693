import type { TableInfo, TournamentInfo, TournamentTable } from "../../api/types";
import { rich, t } from "../../i18n";
import { EntrantName } from "../names";
import { useTournament } from "../useTournament";

interface ClosingNoteProps {
  table: TableInfo;
  place: TournamentTable;
}

/** Why a table was closed. The tournament knows, and the table does not. */
export function ClosingNote(props: ClosingNoteProps) {
  const { tournament } = useTournament(props.place.id);
  return (
    <p class="result-remark" role="status">
      {tournament && closingText(tournament, props)}
    </p>
  );
}

export function closingText(tournament: TournamentInfo, { table, place }: ClosingNoteProps) {
  const match = tournament.rounds[place.round - 1]?.matches.find(({ id }) => id === place.match);
  if (!match) return t("closed.unpaired");
  if (match.table !== table.id) return t("closed.restarted");
  const { outcome, winner } = match;
  const name = winner && <EntrantName tournament={tournament} id={winner} />;
  if (outcome === "no_show") return name ? rich("closed.noShow", { name }) : t("closed.nobodyCame");
  if (outcome === "forfeit") return rich("closed.withdrawn", { name });
  if (outcome === "void" || outcome === "entered") return t(`closed.${outcome}`);
  return t(outcome ? "closed.reported" : "next.stopped");
}
