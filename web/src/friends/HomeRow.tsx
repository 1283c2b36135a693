import type { FriendsSummary } from "../api/types";
import { t } from "../i18n";
import { RecoveryReminder } from "./RecoveryReminder";
import { PlayAgainButton } from "./regular/PlayAgainButton";
import { ownScoreText } from "./regular/Tally";
import { needsReminder } from "./reminder";
import "./friends.css";

/** The player's regular tables, in one scrolling row so that the game tiles stay visible. */
export function HomeRow({ summary, reload }: { summary: FriendsSummary; reload: () => void }) {
  return (
    <ul class="unfinished" aria-label={t("nav.friends")}>
      {summary.regular_tables.map((regular) => (
        <li key={regular.id} data-game={regular.game}>
          <div class="friend-card">
            <a class="friend-text" href="/friends">
              <bdi>{regular.name}</bdi> <small>{ownScoreText(regular)}</small>
            </a>
            <PlayAgainButton regular={regular} />
          </div>
        </li>
      ))}
      {needsReminder(summary) && (
        <li>
          <RecoveryReminder onDone={reload} />
        </li>
      )}
    </ul>
  );
}
