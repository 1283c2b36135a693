import "./rated.css";

import { errorText } from "../api/client";
import { findGame } from "../games";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { Loading, Notice } from "../ui";
import { fetchModes, fetchQueue } from "./api";
import { LeaderboardPage } from "./LeaderboardPage";
import type { Mode } from "./modes";
import { ProfilePage } from "./ProfilePage";
import { FindPage } from "./queue/FindPage";
import { PartnerPage } from "./queue/PartnerPage";
import { RatedLayout } from "./RatedLayout";

interface RatedPageProps {
  section: "find" | "partner" | "profile" | "leaderboard";
  id?: string;
}

/** Loads the rated modes, which every rated page needs, and renders the page of `section`. */
export function RatedPage({ section, id }: RatedPageProps) {
  const { value, error, reload } = useAsync(() =>
    Promise.all([fetchModes(), section === "find" ? fetchQueue() : undefined]),
  );
  const [club, queue] = value ?? [];
  const known = club?.modes.flatMap((mode) => {
    const game = findGame(mode.game);
    return game ? [{ ...mode, game }] : [];
  });
  const [first, ...rest] = known ?? [];
  if (!club || !first) {
    const failure = error === undefined ? t("error.unexpected") : errorText(error);
    return (
      <RatedLayout
        page={section === "partner" || (section === "profile" && id) ? "other" : section}
      >
        {club || error ? <Notice onRetry={reload}>{failure}</Notice> : <Loading />}
      </RatedLayout>
    );
  }
  const modes: [Mode, ...Mode[]] = [first, ...rest];
  if (queue) return <FindPage modes={modes} asked={id} seconds={club.turn_seconds} first={queue} />;
  if (section === "partner") return <PartnerPage given={id} />;
  if (section === "profile") return <ProfilePage modes={modes} id={id} />;
  return <LeaderboardPage modes={modes} asked={id} />;
}
