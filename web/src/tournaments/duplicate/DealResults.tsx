import { formatPercent } from "../../i18n/numbers";
import "./duplicate.css";

import type { RoundInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { EntrantName } from "../names";
import { TournamentCheck } from "./TournamentCheck";

/** Duplicate's deals that every table has finished, each with all its results and its par. */
export function DealResults({ tournament }: { tournament: TournamentInfo }) {
  if (tournament.format !== "duplicate") return null;
  const shown = tournament.rounds
    .map((round, at) => ({ round, number: at + 1 }))
    .filter(({ round }) => round.pars.length > 0)
    .reverse();
  return (
    <section class="deal-results" aria-label={t("deals.title")}>
      <p class="field-hint">{t(shown.length > 0 ? "deals.hint" : "deals.none")}</p>
      {shown.map(({ round, number }, at) => (
        <details key={number} class="deal-round" open={at === 0}>
          <summary>{t("tournament.round", { number })}</summary>
          <div>
            {round.pars.map((_, deal) => (
              <Deal key={deal} {...{ tournament, round, deal }} />
            ))}
          </div>
        </details>
      ))}
      {shown.length > 0 && <TournamentCheck tournament={tournament} />}
    </section>
  );
}

function Deal(props: { tournament: TournamentInfo; round: RoundInfo; deal: number }) {
  const { tournament, round, deal } = props;
  const par = round.pars[deal];
  return (
    <table class="deal-table">
      <caption>{t("table.deal", { number: deal + 1 })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("tournament.table")}</th>
          <th scope="col">{t("deals.side.0")}</th>
          <th scope="col">{t("deals.side.1")}</th>
        </tr>
      </thead>
      <tbody>
        {round.matches.map(({ id, number, entrants, deals }) => {
          const played = deals[deal];
          if (!played) return null;
          const { table, scores, share } = played;
          return (
            <tr key={id}>
              <th scope="row">
                <a
                  href={`/review/${table}`}
                  aria-label={t("deals.replay", { number: number ?? 0 })}
                >
                  {number}
                </a>
              </th>
              {entrants.map((entrant, side) => (
                <td key={entrant} data-own={entrant === tournament.me?.entrant || undefined}>
                  <b>{scores[side]}</b>{" "}
                  <small>
                    {share === null
                      ? t("deals.uncounted")
                      : formatPercent(side ? 1 - share : share)}
                  </small>
                  <p>
                    <EntrantName tournament={tournament} id={entrant} />
                  </p>
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("deals.par")}</th>
          {par ? (
            par.map((score, side) => (
              <td key={side}>
                <b>{score}</b>
              </td>
            ))
          ) : (
            <td colSpan={2}>{t("deals.par.pending")}</td>
          )}
        </tr>
      </tfoot>
    </table>
  );
}
