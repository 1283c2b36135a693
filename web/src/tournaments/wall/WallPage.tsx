import "./wall.css";

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { MatchInfo, TournamentInfo } from "../../api/types";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { useWakeLock } from "../../lib/useWakeLock";
import { LanguageButton } from "../../settings/LanguageChoice";
import { Icon, IconButton, useTitle } from "../../ui";
import { fetchLink } from "../api";
import { formatDifference, formatPoints, matchState, roundName } from "../labels";
import { EntrantName } from "../names";
import { roundTimes } from "../play/schedule";
import { useServerNow } from "../play/time";
import { TournamentLoader } from "../TournamentLoader";
import { Paged } from "./Paged";

/** The tournament on a screen that a whole room reads, and that nobody touches. */
export function WallPage({ id }: { id: string }) {
  return (
    <TournamentLoader id={id}>
      {(tournament, lost) => <Wall tournament={tournament} offline={lost} />}
    </TournamentLoader>
  );
}

function Wall({ tournament, offline }: { tournament: TournamentInfo; offline: boolean }) {
  const { id, name, rounds, status } = tournament;
  const link = useAsync(() => fetchLink(id));
  const now = useServerNow(tournament.now);
  const [paused, setPaused] = useState(false);
  useTitle(name);
  useWakeLock(true);
  const round = rounds.at(-1);
  const playing = round?.matches.some(({ outcome }) => !outcome);
  const stage = status === "running" ? roundName(tournament, rounds.length) : t(`wall.${status}`);
  const nameOf = (entrant: string) => (
    <span class="wall-name">
      <EntrantName tournament={tournament} id={entrant} />
    </span>
  );
  const qr = link.value && !link.value.local_only && (
    <figure class="wall-qr">
      <figcaption>{t(round ? "wall.follow" : "wall.join")}</figcaption>
      <img src={link.value.qr} alt={t("invite.qr")} />
    </figure>
  );

  return (
    <main class="wall" data-game={findGame(tournament.game)?.id}>
      <header class="wall-header">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p role="status" data-offline={offline || undefined}>
            {offline
              ? t("wall.offline")
              : [stage, ...(round && playing ? roundTimes(round, now) : [])].join(" · ")}
          </p>
        </div>
        {round && qr}
      </header>
      {round ? (
        <>
          <Paged
            class="wall-pairings"
            title={t("paper.pairings")}
            paused={paused}
            rows={round.matches.map((match) => <Pairing key={match.id} {...{ match, nameOf }} />)}
          />
          <Paged
            class="wall-standings"
            title={t("paper.standings")}
            paused={paused}
            head={
              <p class="wall-columns" aria-hidden="true">
                <span>{t("tournament.standings.points.short")}</span>
                <span>{t("tournament.standings.buchholz.short")}</span>
                <span>{t("tournament.standings.difference.short")}</span>
              </p>
            }
            rows={tournament.standings.map((line) => (
              <li key={line.entrant}>
                <b class="wall-rank">{line.rank}</b> {nameOf(line.entrant)}{" "}
                <b>{formatPoints(line.points)}</b> <span>{formatPoints(line.buchholz)}</span>{" "}
                <span dir="ltr">{formatDifference(line.difference)}</span>
              </li>
            ))}
          />
        </>
      ) : (
        <>
          <div class="wall-invitation">{qr || (link.value && <p>{t("wall.localOnly")}</p>)}</div>
          <Paged
            class="wall-entrants"
            title={t("wall.entrants")}
            paused={paused}
            rows={tournament.entrants
              .filter(({ withdrawn }) => !withdrawn)
              .map((entrant, at) => (
                <li key={entrant.id}>
                  <b class="wall-rank">{at + 1}</b> {nameOf(entrant.id)}
                </li>
              ))}
          />
        </>
      )}
      <footer class="wall-tools">
        <p>
          {!("wakeLock" in navigator) && t("wall.maySleep")}{" "}
          {round && link.value?.local_only && t("wall.localOnly")}
        </p>
        <IconButton
          icon={paused ? "play" : "pause"}
          label={t(paused ? "wall.resume" : "wall.pause")}
          onClick={() => setPaused(!paused)}
        />
        <LanguageButton />
        <a class="icon-button" href={`/tournaments/${id}`} aria-label={t("seated.back")}>
          <Icon name="close" />
        </a>
      </footer>
    </main>
  );
}

function Pairing(props: { match: MatchInfo; nameOf: (id: string) => ComponentChild }) {
  const { match, nameOf } = props;
  return (
    <li data-settled={match.outcome ? true : undefined}>
      <b class="wall-table">{match.number ?? "–"}</b>
      <div>
        {match.entrants.map((entrant, side) => (
          <p key={entrant} data-won={match.winner === entrant || undefined}>
            {nameOf(entrant)} {match.winner === entrant && <Icon name="check" />}
            <b>{match.scores?.[side]}</b>
          </p>
        ))}
      </div>
      <small>{!match.scores && t(`tournament.state.${matchState(match)}`)}</small>
    </li>
  );
}
