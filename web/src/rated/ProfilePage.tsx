import { useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { ModeRecord, Profile, RatedResult } from "../api/types";
import { useSummary } from "../friends/lazy";
import { UnratedResults } from "../friends/UnratedResults";
import { rich, t } from "../i18n";
import { formatDate } from "../i18n/dates";
import { playerName } from "../i18n/names";
import { useAsync } from "../lib/useAsync";
import { EmptyState } from "../page/EmptyState";
import { Button, Icon, Loading, Notice, useTitle } from "../ui";
import { fetchProfile } from "./api";
import { ModeChoice, type Modes, useMode } from "./modes";
import { RatedLayout } from "./RatedLayout";
import { Rating, RatingChange } from "./Rating";
import { RatingChart } from "./RatingChart";

const INITIAL_RESULTS = 10;

export function ProfilePage({ modes, id }: { modes: Modes; id?: string }) {
  const { value, error, reload } = useAsync(() => fetchProfile(id));
  useTitle(value ? playerName(value.name) : t("rated.profile"));
  if (value) return <ProfileDetails modes={modes} profile={value} />;
  const missing = error instanceof ApiError && error.status === 404;
  return (
    <RatedLayout page="other">
      {error === undefined ? (
        <Loading />
      ) : (
        <Notice onRetry={missing ? undefined : reload}>{errorText(error)}</Notice>
      )}
    </RatedLayout>
  );
}

function ProfileDetails({ modes, profile }: { modes: Modes; profile: Omit<Profile, "id"> }) {
  const recordOf = (name: string) => profile.modes.find((each) => each.mode === name);
  const [last] = useMode(modes);
  const [mode, setMode] = useMode(modes, recordOf(last.name) ? last.name : profile.modes[0]?.mode);
  const record = recordOf(mode.name);
  return (
    <RatedLayout game={mode.game.id} page={profile.mine ? "profile" : "other"}>
      <h1>
        <bdi>{playerName(profile.name)}</bdi>
      </h1>
      {profile.mine && <Unrated />}
      <ModeChoice modes={modes} mode={mode} onChange={setMode} />
      {record ? (
        <Results key={mode.name} record={record} />
      ) : (
        <EmptyState href={`/find/${mode.name}`} action={t("rated.find")}>
          {t("rated.noResults")}
        </EmptyState>
      )}
    </RatedLayout>
  );
}

function Unrated() {
  const { value, reload } = useSummary();
  return value ? <UnratedResults summary={value} reload={reload} /> : null;
}

function Results({ record }: { record: ModeRecord }) {
  const [all, setAll] = useState(false);
  const { rating, to_go, wins, losses, results } = record;
  return (
    <>
      <section class="rated-card rated-card-body">
        <div class="profile-figures">
          <Rating label={t("rated.rating")} rating={rating} provisional={to_go > 0} />
          <Rating label={t("rated.wins")} rating={wins} provisional={false} />
          <Rating label={t("rated.losses")} rating={losses} provisional={false} />
        </div>
        <RatingChart results={results} />
      </section>
      <ol class="rated-list" aria-label={t("rated.results")}>
        {results.slice(0, all ? undefined : INITIAL_RESULTS).map((result) => (
          <Result key={result.at} result={result} />
        ))}
      </ol>
      {!all && results.length > INITIAL_RESULTS && (
        <Button onClick={() => setAll(true)}>{t("history.more")}</Button>
      )}
    </>
  );
}

function Result({ result: { table, at, won, rating, change, rivals } }: { result: RatedResult }) {
  const names = rivals.map((name, number) => [
    number > 0 && " + ",
    <bdi key={number}>{playerName(name)}</bdi>,
  ]);
  const line = (
    <>
      <span class="rated-row-text">
        <b>{t(won ? "history.won" : "history.lost")}</b>{" "}
        {rivals.length > 0 && <small>{rich("history.against", { rivals: names })}</small>}{" "}
        <small>{formatDate(at)}</small>
      </span>{" "}
      <RatingChange by={change} /> <b>{rating}</b>
    </>
  );
  return (
    <li>
      {table ? (
        <a class="rated-row" href={`/review/${table}`}>
          {line}
          <Icon name="forward" />
        </a>
      ) : (
        <div class="rated-row">{line}</div>
      )}
    </li>
  );
}
