import { errorText } from "../api/client";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import { useAsync } from "../lib/useAsync";
import { EmptyState } from "../page/EmptyState";
import { Icon, Loading, Notice, useTitle } from "../ui";
import { fetchLeaderboard } from "./api";
import { type Mode, ModeChoice, type Modes, useMode } from "./modes";
import { RatedLayout } from "./RatedLayout";

export function LeaderboardPage({ modes, asked }: { modes: Modes; asked?: string }) {
  useTitle(t("rated.leaderboard"));
  const [mode, setMode] = useMode(modes, asked);
  return (
    <RatedLayout game={mode.game.id} page="leaderboard">
      <h1 class="visually-hidden">{t("rated.leaderboard")}</h1>
      <ModeChoice modes={modes} mode={mode} onChange={setMode} />
      <p class="field-hint rated-note">
        {mode.to_go
          ? t("rated.toGo", { count: mode.to_go })
          : t("rated.standing", { rating: mode.rating })}
      </p>
      <Leaders key={mode.name} mode={mode} />
    </RatedLayout>
  );
}

function Leaders({ mode }: { mode: Mode }) {
  const { value, error, reload } = useAsync(() => fetchLeaderboard(mode.name));
  if (error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!value) return <Loading />;
  if (value.leaders.length === 0)
    return (
      <EmptyState href={`/find/${mode.name}`} action={t("rated.find")}>
        {t("rated.noLeaders")}
      </EmptyState>
    );
  return (
    <ol class="rated-list leaders">
      {value.leaders.map(({ profile, name, mine, rating, wins, losses }, place) => (
        <li key={profile}>
          <a class="rated-row" href={`/profile/${profile}`} aria-current={mine}>
            <span class="leader-place">{place + 1}</span>{" "}
            <span class="rated-row-text">
              <b>
                <bdi>{playerName(name)}</bdi>
              </b>{" "}
              <small>{t("rated.tally", { wins, losses })}</small>
            </span>{" "}
            <b>{rating}</b>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ol>
  );
}
