import type { TableSummary } from "../../api/types";
import { CardBack } from "../../cards";
import { findGame } from "../../games";
import { rich, t } from "../../i18n";
import { dayAndTime } from "../../i18n/dates";
import { Change } from "../../rated/Rating";
import { Link } from "../../router";
import { Voice } from "../../table/voice";
import { Icon } from "../../ui";

function outcome({ seat, winner }: TableSummary) {
  if (seat === null || winner === null) return null;
  return seat % 2 === winner ? "won" : "lost";
}

export function PastMatch({ table }: { table: TableSummary }) {
  const game = findGame(table.game);
  if (!game) return null;
  const voice = new Voice(game.id, game.suitStyles[0], { ...table, running_score: true });
  const [ours, theirs] = voice.teams;
  const result = outcome(table);
  const change = table.rated?.seats[table.seat ?? -1]?.change;
  const side = (team: number) =>
    table.seats.map((_, seat) => seat % 2 === team && [seat > 1 && " + ", voice.name(seat)]);
  return (
    <li data-game={game.id}>
      <Link class="past" href={`/review/${table.id}`}>
        <span class="past-card">
          <CardBack game={game.id} />
        </span>
        <span class="past-text">
          <span class="past-title">
            <b>{t(`game.${game.id}`)}</b>{" "}
            {table.assisted && <small class="assisted">{t("coach.assisted")}</small>}{" "}
            {typeof change === "number" && (
              <small class="assisted">
                {t("rated.rating")} <Change by={change} />
              </small>
            )}
            {table.origin !== "dealt" && (
              <small class="assisted">{t(`history.origin.${table.origin}`)}</small>
            )}
          </span>{" "}
          <small>
            {table.seat === null && <>{side(ours)} </>}
            {rich("history.against", { rivals: side(theirs) })}
          </small>{" "}
          <small>{dayAndTime(table.updated)}</small>
        </span>{" "}
        <span class="past-result" data-result={result ?? undefined}>
          <b>
            <span>{table.scores[ours]}</span>–<span>{table.scores[theirs]}</span>
          </b>{" "}
          {result && t(`history.${result}`)}
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
