// Imported by name, so that the type checker knows every key.
import type account from "./en/account.json";
import type admin from "./en/admin.json";
import cards from "./en/cards.json";
import chkobba from "./en/chkobba.json";
import coach from "./en/coach.json";
import common from "./en/common.json";
import errors from "./en/errors.json";
import events from "./en/events.json";
import type fair from "./en/fair.json";
import type friends from "./en/friends.json";
import type guides from "./en/guides.json";
import home from "./en/home.json";
import type learning from "./en/learning.json";
import lobby from "./en/lobby.json";
import type notifications from "./en/notifications.json";
import type notificationSettings from "./en/notifications-settings.json";
import offline from "./en/offline.json";
import players from "./en/players.json";
import type progress from "./en/progress.json";
import type puzzles from "./en/puzzles.json";
import rated from "./en/rated.json";
import type ratedPages from "./en/rated-pages.json";
import type reviews from "./en/reviews.json";
import rules from "./en/rules.json";
import type scorepad from "./en/scorepad.json";
import stovkahra from "./en/stovkahra.json";
import table from "./en/table.json";
import type tournamentPlay from "./en/tournament-play.json";
import type tournaments from "./en/tournaments.json";

export const en = {
  ...cards,
  ...chkobba,
  ...coach,
  ...common,
  ...errors,
  ...events,
  ...home,
  ...lobby,
  ...offline,
  ...players,
  ...rated,
  ...rules,
  ...stovkahra,
  ...table,
};

export const deferred = import.meta.glob<Record<string, string>>(
  "./en/{account,admin,fair,friends,guides,learning,notifications*,progress,puzzles,rated-pages,reviews,scorepad,tournament-play,tournaments}.json",
  {
    import: "default",
  },
);

export type EnglishKey =
  | keyof typeof en
  | keyof typeof account
  | keyof typeof ratedPages
  | keyof typeof fair
  | keyof typeof admin
  | keyof typeof friends
  | keyof typeof guides
  | keyof typeof learning
  | keyof typeof notifications
  | keyof typeof notificationSettings
  | keyof typeof puzzles
  | keyof typeof scorepad
  | keyof typeof progress
  | keyof typeof reviews
  | keyof typeof tournamentPlay
  | keyof typeof tournaments;
