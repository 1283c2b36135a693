import "./print.css";

import { useState } from "preact/hooks";
import type { RoundInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { formatDateTime } from "../../i18n/dates";
import { SiteHeader } from "../../page/SiteHeader";
import { Button, Choice, useTitle } from "../../ui";
import { formatDifference, formatPoints, matchState, roundName } from "../labels";
import { EntrantName } from "../names";
import { TournamentLoader } from "../TournamentLoader";

const PARTS = ["both", "pairings", "standings"] as const;
const COUNTS = ["wins", "draws", "losses"] as const;

/** The latest round's pairings and the standings, each on its own paper. */
export function PrintPage({ id }: { id: string }) {
  return (
    <TournamentLoader id={id}>
      {(tournament) => <Sheets tournament={tournament} />}
    </TournamentLoader>
  );
}

function Sheets({ tournament }: { tournament: TournamentInfo }) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("both");
  const round = tournament.rounds.at(-1);
  useTitle(tournament.name);
  return (
    <div class="paper-page">
      <SiteHeader />
      <main>
        <div class="paper-tools">
          <h1>{t("paper.title")}</h1>
          {round ? (
            <Choice
              label={t("paper.what")}
              options={PARTS}
              text={(each) => t(`paper.${each}`)}
              value={part}
              onChange={setPart}
            />
          ) : (
            <p>{t("paper.unpaired")}</p>
          )}
          <div>
            <Button variant="primary" onClick={() => print()}>
              {t("paper.print")}
            </Button>
            <a class="button button-quiet" href={`/tournaments/${tournament.id}`}>
              {t("seated.back")}
            </a>
          </div>
        </div>
        {round && part !== "standings" && <PrintedPairings {...{ tournament, round }} />}
        {(!round || part !== "pairings") && <PrintedStandings tournament={tournament} />}
      </main>
    </div>
  );
}

function Heading({ tournament, lines }: { tournament: TournamentInfo; lines: (string | false)[] }) {
  return (
    <header>
      <h2>
        <bdi>{tournament.name}</bdi>
      </h2>
      <p>{lines.filter(Boolean).join(" · ")}</p>
    </header>
  );
}

function PrintedPairings({ tournament, round }: { tournament: TournamentInfo; round: RoundInfo }) {
  const lines = [
    t("paper.pairings"),
    roundName(tournament, tournament.rounds.length),
    formatDateTime(round.starts),
    round.ends !== null && t("next.ends", { time: formatDateTime(round.ends) }),
  ];
  return (
    <section class="paper paper-pairings">
      <Heading {...{ tournament, lines }} />
      <table>
        <thead>
          <tr>
            <th scope="col">{t("tournament.table")}</th>
            <th scope="col" class="paper-name">
              {t("paper.entrant")}
            </th>
            <th scope="col">{t("paper.score")}</th>
            <th scope="col">{t("paper.signature")}</th>
          </tr>
        </thead>
        {round.matches.map((match) => (
          <tbody key={match.id}>
            {match.entrants.map((id, side) => (
              <tr key={id}>
                {side === 0 && (
                  <th scope="rowgroup" rowSpan={match.entrants.length}>
                    <b>{match.number}</b>{" "}
                    <small>{!match.scores && t(`tournament.state.${matchState(match)}`)}</small>
                  </th>
                )}
                <td class="paper-name">
                  <EntrantName tournament={tournament} id={id} />
                </td>
                <td class="paper-score">
                  {match.scores?.[side]} {match.winner === id && "✓"}
                </td>
                <td class="paper-signature" />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

function PrintedStandings({ tournament }: { tournament: TournamentInfo }) {
  const { rounds, status } = tournament;
  const number = rounds.length;
  const complete = rounds.at(-1)?.matches.every(({ outcome }) => outcome);
  const stage =
    status === "running"
      ? t(complete ? "paper.after" : "paper.during", { number })
      : t(`wall.${status}`);
  return (
    <section class="paper paper-standings">
      <Heading
        tournament={tournament}
        lines={[t("paper.standings"), stage, formatDateTime(tournament.now)]}
      />
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="paper-name">
              {t("paper.entrant")}
            </th>
            {(["points", "buchholz", "difference"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`tournament.standings.${column}.short`)}
              </th>
            ))}
            {COUNTS.map((column) => (
              <th key={column} scope="col" class="paper-count">
                {t(`paper.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tournament.standings.map((line) => (
            <tr key={line.entrant}>
              <td>{line.rank}</td>
              <th scope="row" class="paper-name">
                <EntrantName tournament={tournament} id={line.entrant} />
              </th>
              <td>
                <b>{formatPoints(line.points)}</b>
              </td>
              <td>{formatPoints(line.buchholz)}</td>
              <td dir="ltr">{formatDifference(line.difference)}</td>
              {COUNTS.map((column) => (
                <td key={column} class="paper-count">
                  {line[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="paper-key">
        {rounds.some(({ knockout }) => knockout) && `${t("paper.key.knockout")} `}
        {t("paper.key")}
      </p>
    </section>
  );
}
