import { expect, test } from "vitest";
import { GAME_IDS } from "../api/games";
import type { NotificationInfo } from "../api/types";
import ar from "../i18n/locales/ar/notifications.json";
import en from "../i18n/locales/en/notifications.json";
import { wording } from "./wording";

const ENGLISH = { tag: "en", messages: en };

function item(fields: object): NotificationInfo {
  return { players: [], game: "chkobba", ...fields } as unknown as NotificationInfo;
}

test("a name stays text, and an unnamed guest is named in the reader's language", () => {
  const from = (name: string) => item({ kind: "rematch", sender: { name }, table: "a" });
  expect(wording(ENGLISH, from("$& {{round}}")).title).toBe("$& {{round}} offers a rematch");
  expect(wording(ENGLISH, from("أمل")).title).toBe("\u2068أمل\u2069 offers a rematch");
  expect(wording({ tag: "ar", messages: ar }, from("Guest 1234")).title).toContain("ضيف 1234");
});

test("a round opens its table, or with real cards its tournament", () => {
  const round = { kind: "round", tournament: "cup", round: 2, number: 7 };
  expect(wording(ENGLISH, item(round))).toEqual({
    title: "Round 2 has started",
    body: "Chkobba · table 7",
    path: "/tournaments/cup",
  });
  expect(wording(ENGLISH, item({ ...round, table: "a" })).path).toBe("/t/a");
  const scheduled = wording(ENGLISH, item({ ...round, starts: 2e9 }));
  expect(scheduled.title).toBe("Your match in round 2 is paired");
});

test("every game has a name, and a later release's kind still shows", () => {
  for (const game of GAME_IDS) expect(en).toHaveProperty([`notification.game.${game}`]);
  expect(wording(ENGLISH, item({ kind: "new", game: "new" }))).toEqual({
    title: "There is news at the club",
    body: "",
    path: "/",
  });
});
