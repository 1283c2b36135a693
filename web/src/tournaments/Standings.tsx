import type { StandingInfo, TournamentInfo } from "../api/types";
import { t } from "../i18n";
import { formatDifference, formatPoints } from "./labels";
import { EntrantName, findEntrant } from "./names";
import "./standings.css";

interface StandingsProps {
  tournament: TournamentInfo;
  /** A part of the standings. By default, all of them. */
  lines?: StandingInfo[];
}

const COLUMNS = ["points", "buchholz", "difference"] as const;

/** The standings as a table, with each tie-break. Its sizes follow the font size. */
export function Standings({ tournament, lines = tournament.standings }: StandingsProps) {
  return (
    <table class="tournament-standings" aria-label={t("tournament.tab.standings")}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t("tournament.standings.rank")}</span>
          </th>
          <th scope="col">{t("tournament.standings.name")}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              <span aria-hidden="true">{t(`tournament.standings.${column}.short`)}</span>
              <span class="visually-hidden">{t(`tournament.standings.${column}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.entrant} data-own={line.entrant === tournament.me?.entrant || undefined}>
            <td>{line.rank}</td>
            <th scope="row">
              <EntrantName tournament={tournament} id={line.entrant} />
              <small>{recordText(tournament, line)}</small>
            </th>
            <td>
              <b>{formatPoints(line.points)}</b>
            </td>
            <td>{formatPoints(line.buchholz)}</td>
            <td>
              <span dir="ltr">{formatDifference(line.difference)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function recordText(tournament: TournamentInfo, line: StandingInfo): string {
  const counts = (["wins", "draws", "losses", "byes"] as const)
    .filter((kind) => line[kind] > 0)
    .map((kind) => t(`tournament.standings.${kind}`, { number: line[kind] }));
  if (findEntrant(tournament, line.entrant)?.withdrawn) counts.push(t("tournament.withdrawn"));
  return counts.join(" · ");
}
