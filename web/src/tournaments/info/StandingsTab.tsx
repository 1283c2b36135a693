import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import { standingsCsvPath } from "../api";
import { useSearch } from "../fields/useSearch";
import { entrantName } from "../names";
import { Standings } from "../Standings";
import "./info.css";

export function StandingsTab({ tournament }: { tournament: TournamentInfo }) {
  const { id, format, playoff, standings, rounds } = tournament;
  const { field, found } = useSearch(standings, ({ entrant }) => entrantName(tournament, entrant));
  if (rounds.length === 0) return <p class="empty-state">{t("tournament.rounds.none")}</p>;
  const scoring = format === "knockout" ? "swiss" : format;
  return (
    <section class="tournament-panel">
      <details class="standings-help">
        <summary>{t("tournament.standings.help")}</summary>
        {(format === "knockout" || playoff !== null) && <p>{t("tournament.standings.knockout")}</p>}
        <dl>
          <dt>{t("tournament.standings.points")}</dt>
          <dd>{t(`tournament.standings.points.${scoring}`)}</dd>
          <dt>{t("tournament.standings.buchholz")}</dt>
          <dd>{t("tournament.standings.buchholz.hint")}</dd>
          <dt>{t("tournament.standings.difference")}</dt>
          <dd>
            {t(`tournament.standings.difference.${format === "duplicate" ? format : "hint"}`)}
          </dd>
        </dl>
      </details>
      <a class="button button-quiet" href={standingsCsvPath(id)} download="standings.csv">
        <Icon name="sheet" />
        {t("tournament.standings.csv")}
      </a>
      {field}
      <Standings tournament={tournament} lines={found} />
    </section>
  );
}
