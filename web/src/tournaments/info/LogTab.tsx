import { useEffect, useState } from "preact/hooks";
import type { ActInfo, TournamentInfo } from "../../api/types";
import { rich, t } from "../../i18n";
import { formatDateTime } from "../../i18n/dates";
import { useAsync } from "../../lib/useAsync";
import { Button, LoadStatus } from "../../ui";
import { fetchLog } from "../api";
import { EntrantNames, findEntrant, PersonName } from "../names";
import "./info.css";

const PAGE = 50;

/** Every act, the latest first. */
export function LogTab({ tournament }: { tournament: TournamentInfo }) {
  const { value, error, reload } = useAsync(() => fetchLog(tournament.id));
  const [shown, setShown] = useState(PAGE);
  useEffect(() => {
    if (value && value.log.length < tournament.log_length) reload();
  }, [value, tournament.log_length]);
  const acts = [...(value?.log ?? []).entries()].reverse();
  return (
    <section class="tournament-panel">
      <p class="field-hint">{t("tournament.log.hint")}</p>
      <LoadStatus {...{ value, error, reload }} />
      {value?.log.length === 0 && <p class="empty-state">{t("tournament.log.none")}</p>}
      <ul class="tournament-log">
        {acts.slice(0, shown).map(([index, act]) => (
          <Act key={index} tournament={tournament} act={act} />
        ))}
      </ul>
      {acts.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t("tournament.log.earlier")}</Button>
      )}
    </section>
  );
}

function Act({ tournament, act }: { tournament: TournamentInfo; act: ActInfo }) {
  const { round, number, scores, before, by } = act;
  const [person, other] = act.people.map((each) => <PersonName key={each.id} person={each} />);
  // Lone players who were drawn into pairs are no longer entrants.
  const ids = act.entrants.filter((id) => findEntrant(tournament, id));
  const score = ([first, second]: [number, number]) => t("tournament.score", { first, second });
  return (
    <li>
      <p>
        <b>{rich(`tournament.act.${act.act}`, { round, person, other })}</b>
      </p>
      {round !== null && number !== null && <p>{t("tournament.place", { round, number })}</p>}
      <p>
        <EntrantNames tournament={tournament} ids={ids} />
      </p>
      {scores && <p>{t("tournament.log.score", { score: score(scores) })}</p>}
      {before && <p>{t("tournament.log.before", { score: score(before) })}</p>}
      <p class="field-hint">
        {formatDateTime(act.at)} · {by ? <PersonName person={by} /> : t("tournament.log.club")}
      </p>
    </li>
  );
}
