import { LoadStatus } from "../ui";
import "./progress.css";

import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../api/games";
import type { GameProgress } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { PuzzleSummary } from "../learning/puzzles/PuzzleSummary";
import { useAsync } from "../lib/useAsync";
import { EmptyState } from "../page/EmptyState";
import { SiteHeader } from "../page/SiteHeader";
import { Choice, useTitle } from "../ui";
import { fetchProgress } from "./api";
import { Mistakes } from "./Mistakes";
import { NextLevel, Results } from "./Results";
import { Trends } from "./Trends";

const POLL_MS = 5000;

/** `wanted` is the game in the address. Without it, the one played most is shown. */
export function ProgressPage({ wanted }: { wanted: string | undefined }) {
  useTitle(t("nav.progress"));
  const { value, error, reload } = useAsync(fetchProgress);
  const [chosen, setChosen] = useState(wanted);
  const games = value?.games ?? [];
  const progress =
    games.find(({ game }) => game === chosen) ??
    [...games].sort((a, b) => b.matches - a.matches)[0];
  const game = findGame(progress?.game ?? "");
  const unreviewed = (game && value?.unreviewed[game.id]) ?? [];

  useEffect(() => {
    if (unreviewed.length === 0) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [value, game]);

  function choose(id: string) {
    setChosen(id);
    history.replaceState(null, "", `/progress/${id}`);
  }
  return (
    <>
      <SiteHeader here="/progress" />
      <main class="progress" data-game={game?.id}>
        <h1>{t("nav.progress")}</h1>
        <LoadStatus {...{ value, error, reload }} />
        {progress && game && (
          <>
            <Choice
              label={t("progress.game")}
              options={games.map((each) => each.game as GameId)}
              text={(id) => t(`game.${id}`)}
              value={game.id}
              onChange={choose}
            />
            {unreviewed.length > 0 && (
              <p class="progress-waiting">
                <span>{t("progress.waiting", { matches: unreviewed.length })}</span>
                <a class="button button-quiet" href={`/review/${unreviewed[0]}`}>
                  {t("progress.waiting.open")}
                </a>
              </p>
            )}
            <Sections game={game.id} progress={progress} />
            <PuzzleSummary key={game.id} game={game.id} />
          </>
        )}
      </main>
    </>
  );
}

function Sections({ game, progress }: { game: GameId; progress: GameProgress }) {
  if (progress.matches === 0) {
    return (
      <EmptyState href="/" action={t("home.play")}>
        {t("progress.empty")}
      </EmptyState>
    );
  }
  return (
    <>
      <NextLevel progress={progress} />
      <Trends progress={progress} />
      <Mistakes game={game} progress={progress} />
      <Results progress={progress} />
    </>
  );
}
