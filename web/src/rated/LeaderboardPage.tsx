import { errorText } from "../api/client";
import { t } from "../i18n";
import { Empty } from "../page/Empty";
import { Link } from "../router";
import { Icon, Loading, Notice, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { fetchLeaderboard } from "./api";
import { Frame } from "./Frame";
import { type Mode, ModeChoice, type Modes, useMode } from "./modes";

export function LeaderboardPage({ modes, asked }: { modes: Modes; asked?: string }) {
  useTitle(t("rated.leaderboard"));
  const [mode, setMode] = useMode(modes, asked);
  return (
    <Frame game={mode.game.id} page="leaderboard">
      <h1 class="visually-hidden">{t("rated.leaderboard")}</h1>
      <ModeChoice modes={modes} mode={mode} onChange={setMode} />
      <p class="field-hint rated-note">
        {mode.to_go
          ? t("rated.toGo", { count: mode.to_go })
          : t("rated.standing", { rating: mode.rating })}
      </p>
      <Leaders key={mode.name} mode={mode} />
    </Frame>
  );
}

function Leaders({ mode }: { mode: Mode }) {
  const { value, error, reload } = useLoaded(() => fetchLeaderboard(mode.name));
  if (error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!value) return <Loading />;
  if (value.leaders.length === 0)
    return (
      <Empty href={`/find/${mode.name}`} action={t("rated.find")}>
        {t("rated.noLeaders")}
      </Empty>
    );
  return (
    <ol class="rated-list leaders">
      {value.leaders.map(({ profile, name, mine, rating, wins, losses }, place) => (
        <li key={profile}>
          <Link class="rated-row" href={`/profile/${profile}`} aria-current={mine}>
            <span class="leader-place">{place + 1}</span>{" "}
            <span class="rated-row-text">
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              <small>{t("rated.tally", { wins, losses })}</small>
            </span>{" "}
            <b>{rating}</b>
            <Icon name="forward" />
          </Link>
        </li>
      ))}
    </ol>
  );
}
