import type { FinishedMatch } from "../../api/types";
import { TableLabels } from "../../board/labels";
import { personName } from "../../board/seating";
import { CardBack } from "../../cards";
import { SUIT_STYLES } from "../../cards/notation";
import { findGame } from "../../games";
import { rich, t } from "../../i18n";
import { formatDateTime } from "../../i18n/dates";
import { RatingChange } from "../../rated/Rating";
import { endingText } from "../../table/events/EndNotes";
import { Icon, IconButton } from "../../ui";

function outcome({ seat, winner, tournament }: FinishedMatch) {
  // A deal of duplicate is won or lost only against the other tables.
  if (seat === null || winner === null || tournament?.deal) return null;
  return seat % 2 === winner ? "won" : "lost";
}

interface PastMatchProps {
  table: FinishedMatch;
  /** Its review, unless this is given. */
  href?: string;
  note?: string;
  onRemove: () => void;
}

export function PastMatch({ table: listed, href, note, onRemove }: PastMatchProps) {
  // A player who was replaced sees the match from the seat that they had.
  const table = { ...listed, seat: listed.replaced.find(({ mine }) => mine)?.seat ?? listed.seat };
  const game = findGame(table.game);
  if (!game) return null;
  const labels = new TableLabels(game.id, SUIT_STYLES[game.id][0], {
    ...table,
    running_score: true,
  });
  const [ours, theirs] = table.viewpoint % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
  const result = outcome(listed);
  // The points are only those of a series' last game.
  const standing = table.rules.matchsticks && table.matchsticks ? table.matchsticks : table.scores;
  const change = table.rated?.seats[table.seat ?? -1]?.change;
  const side = (team: number) =>
    table.seats.map(
      (_, seat) =>
        seat % 2 === team && [seat > 1 && " + ", <bdi key={seat}>{labels.fullName(seat)}</bdi>],
    );
  return (
    <li data-game={game.id}>
      <a class="past-match" href={href ?? `/review/${table.id}`}>
        <span class="past-match-card">
          <CardBack game={game.id} />
        </span>
        <span class="past-match-text">
          <span class="past-match-title">
            <b>{t(`game.${game.id}`)}</b>{" "}
            {table.assisted && <small class="badge">{t("coach.assisted")}</small>}{" "}
            {table.accuracy !== null && (
              <small class="badge">
                {t("review.accuracy")} {Math.round(table.accuracy)}
              </small>
            )}{" "}
            {typeof change === "number" && (
              <small class="badge">
                {t("rated.rating")} <RatingChange by={change} />
              </small>
            )}
            {table.tournament && <small class="badge">{t("history.tournament")}</small>}
            {table.origin !== "dealt" && (
              <small class="badge">{t(`history.origin.${table.origin}`)}</small>
            )}
          </span>{" "}
          <small>
            {table.seat === null && <>{side(ours)} </>}
            {rich("history.against", { rivals: side(theirs) })}
          </small>{" "}
          {table.replaced.map((event) => (
            <small key={event.number} class="past-match-note">
              {rich("history.replaced", {
                name: <bdi>{event.mine ? t("table.you") : personName(event)}</bdi>,
                move: event.move + 1,
              })}{" "}
            </small>
          ))}
          {table.ending && <small class="past-match-note">{endingText(table, labels)} </small>}
          {note && <small class="past-match-note">{note} </small>}
          <small>{formatDateTime(table.finished)}</small>
        </span>{" "}
        <span class="past-match-result" data-result={result ?? undefined}>
          <b>
            {rich("history.score", {
              ours: <span>{standing[ours]}</span>,
              theirs: <span>{standing[theirs]}</span>,
            })}
          </b>{" "}
          {result && t(`history.${result}`)}
        </span>
        {!table.may_remove && <Icon name="forward" />}
      </a>
      {table.may_remove && (
        <IconButton icon="close" label={t("history.remove")} onClick={onRemove} />
      )}
    </li>
  );
}
