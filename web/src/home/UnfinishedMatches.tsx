import type { TableSummary } from "../api/types";
import { seatName } from "../board/seating";
import { CardBack } from "../cards";
import { findGame } from "../games";
import { rich, t } from "../i18n";
import { Icon } from "../ui";
import "./unfinished-matches.css";

/** The player's unfinished matches, in one scrolling row so that the game tiles stay visible. */
export function UnfinishedMatches({ tables }: { tables: TableSummary[] }) {
  if (tables.length === 0) return null;
  return (
    <ul class="unfinished" aria-label={t("home.unfinished")}>
      {tables.map((table) => (
        <Resume key={table.id} table={table} />
      ))}
    </ul>
  );
}

function Resume({ table }: { table: TableSummary }) {
  const game = findGame(table.game);
  if (!game) return null;
  const team = (table.seat ?? 0) % 2;
  const rival = table.seats[1 - team];
  const rivalName = rival && seatName(rival);
  const [ours, theirs] = [table.scores[team], table.scores[1 - team]];
  return (
    <li data-game={game.id}>
      <a class="resume" href={`/t/${table.id}`}>
        <span class="resume-card">
          <CardBack game={game.id} />
        </span>
        <span class="resume-text">
          <b>{t("home.continue", { game: t(`game.${game.id}`) })}</b>{" "}
          <small>
            {table.status === "waiting"
              ? t("home.waiting")
              : rich("home.standing", { ours, theirs, rival: <bdi>{rivalName}</bdi> })}
          </small>
        </span>
        {table.to_move === table.seat && <span class="resume-turn">{t("home.yourTurn")}</span>}
        <Icon name="forward" />
      </a>
    </li>
  );
}
