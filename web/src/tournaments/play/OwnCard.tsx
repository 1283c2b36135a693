import { isComplete } from "../selectors";
import "./play.css";

import type { TournamentInfo } from "../../api/types";
import { rich, t } from "../../i18n";
import { Icon } from "../../ui";
import { roundName } from "../labels";
import { EntrantName } from "../names";
import { type Next, resultFor, type Wait, whatIsNext } from "./next";
import { Reporting } from "./Reporting";
import { ScoreLine } from "./ScoreLine";
import { graceEndText, roundTimes } from "./schedule";
import { useServerNow } from "./time";

type Latest = Required<Next>["latest"];

/** What is next for the viewer, if they have entered. */
export function OwnCard({ tournament }: { tournament: TournamentInfo }) {
  const next = whatIsNext(tournament);
  if (!next) return null;
  const { entrant, latest, wait } = next;
  return (
    <section class="own-card" data-due={wait ? undefined : true} aria-label={t("next.title")}>
      {wait && <Waiting {...{ tournament, entrant, wait }} />}
      {latest?.match.outcome && <LastResult {...{ tournament, entrant }} {...latest} />}
      {latest && !wait && (
        <DueMatch key={latest.match.id} {...{ tournament, entrant }} {...latest} />
      )}
    </section>
  );
}

function Waiting(props: { tournament: TournamentInfo; entrant: string; wait: Wait }) {
  const { tournament, entrant, wait } = props;
  const { standings, rounds } = tournament;
  const rank = standings.find((line) => line.entrant === entrant)?.rank;
  const scored = rounds.some(isComplete);
  return (
    <div role="status">
      <h2>{t(`next.wait.${wait}`)}</h2>
      {wait !== "finished" && <p class="own-card-hint">{t(`next.wait.${wait}.hint`)}</p>}
      {rank !== undefined && scored && <p>{t("next.rank", { rank, all: standings.length })}</p>}
    </div>
  );
}

function LastResult(props: Latest & { tournament: TournamentInfo; entrant: string }) {
  const { tournament, entrant, match, number } = props;
  return (
    <div class="own-card-result">
      <p>
        <b>{roundName(tournament, number)}</b> · {t(`next.result.${resultFor(match, entrant)}`)}
      </p>
      {match.scores && <ScoreLine {...{ tournament, match }} result={match} />}
      {match.scores && match.outcome === "played" && tournament.format === "duplicate" && (
        <p class="own-card-hint">{t("seated.compared")}</p>
      )}
    </div>
  );
}

function DueMatch(props: Latest & { tournament: TournamentInfo; entrant: string }) {
  const { tournament, entrant, match, round, number } = props;
  const now = useServerNow(tournament.now);
  const rival = match.entrants.find((each) => each !== entrant) ?? "";
  const seated = match.table !== null && !match.stopped;
  return (
    <>
      <div class="own-card-match" role="status">
        <h2 class="table-number">
          <small>{t("tournament.table")}</small> <b>{match.number}</b>
        </h2>
        <div>
          <p class="own-card-hint">
            {roundName(tournament, number)} ·{" "}
            {t(`tournament.state.${match.table ? "phones" : "cards"}`)}
          </p>
          <p class="own-card-rival">
            {rich("next.against", { name: <EntrantName tournament={tournament} id={rival} /> })}
          </p>
        </div>
      </div>
      {roundTimes(round, now).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {match.paused && <p>{t("seated.paused")}</p>}
      {match.stopped && <p>{t("next.stopped")}</p>}
      {seated ? (
        <>
          <a class="button button-primary" href={`/t/${match.table}`}>
            {t("next.toSeat")}
            <Icon name="forward" />
          </a>
          {match.grace_ends !== null && (
            <p class="own-card-hint">{graceEndText(match.grace_ends, now)}</p>
          )}
        </>
      ) : (
        tournament.format !== "duplicate" && (
          <Reporting {...{ tournament, entrant, match }} knockout={round.knockout} />
        )
      )}
    </>
  );
}
