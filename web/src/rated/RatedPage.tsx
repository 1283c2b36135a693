import "./rated.css";

import { errorText } from "../api/client";
import { findGame } from "../games";
import { t } from "../i18n";
import { Masthead } from "../page/Masthead";
import { Loading, Notice } from "../ui";
import { useLoaded } from "../useLoaded";
import { fetchModes, fetchQueue } from "./api";
import { FindPage } from "./FindPage";
import { LeaderboardPage } from "./LeaderboardPage";
import type { Mode } from "./modes";
import { PartnerPage } from "./PartnerPage";
import { ProfilePage } from "./ProfilePage";

export function RatedPage({ section, id }: { section: string; id?: string }) {
  const { value, error, reload } = useLoaded(() =>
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
      <>
        <Masthead />
        <main class="rated">
          {club || error ? <Notice onRetry={reload}>{failure}</Notice> : <Loading />}
        </main>
      </>
    );
  }
  const modes: [Mode, ...Mode[]] = [first, ...rest];
  if (queue) return <FindPage modes={modes} asked={id} seconds={club.turn_seconds} first={queue} />;
  if (section === "partner") return <PartnerPage given={id} />;
  if (section === "profile") return <ProfilePage modes={modes} id={id} />;
  return <LeaderboardPage modes={modes} asked={id} />;
}
