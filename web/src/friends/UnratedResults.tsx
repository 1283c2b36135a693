import type { FriendsSummary } from "../api/types";
import { t } from "../i18n";
import { Icon } from "../ui";
import { RecoveryReminder } from "./RecoveryReminder";
import { needsReminder } from "./reminder";
import "./friends.css";

/** On a player's own profile: their matches with people that no rating counts. */
export function UnratedResults({
  summary,
  reload,
}: {
  summary: FriendsSummary;
  reload: () => void;
}) {
  const { wins, losses } = summary;
  return (
    <>
      {wins + losses > 0 && (
        <a class="friend-card" href="/friends">
          <Icon name="people" />
          <span class="friend-text">
            <b>{t("friends.unrated")}</b> <small>{t("friends.score", { wins, losses })}</small>
          </span>
          <Icon name="forward" />
        </a>
      )}
      {needsReminder(summary) && <RecoveryReminder onDone={reload} />}
    </>
  );
}
