import type { StovkahraView } from "../../../api/types";
import type { Highlight, Pair, Summary } from "../../../board/board";
import type { TableLabels } from "../../../board/labels";
import { t } from "../../../i18n";
import { callText, combinationName } from "./labels";
import { shownScores, winningCard } from "./selectors";

export function summarise(view: StovkahraView, labels: TableLabels): Summary {
  const sheet = view.last_sheet?.deal_number === view.deal_number ? view.last_sheet : null;
  const series = view.rules.matchsticks > 0 && {
    matchsticks: view.matchsticks,
    game: t("stovkahra.gameNumber", { number: view.game_number }),
  };
  const standing = { scores: shownScores(view, labels.runningScore), ...(series && { series }) };
  if (!sheet) return { ...standing, count: [] };

  const byTeam = (points: number[]): Pair => {
    const [first = 0, second = 0, third = 0, fourth = 0] = points;
    return [first + third, second + fourth];
  };
  const lines = [
    [
      "declared",
      sheet.seats.map(({ total, card_points, bonuses }) => total - card_points - bonuses),
    ],
    ["cards", sheet.seats.map(({ card_points }) => card_points)],
    ["bonuses", sheet.seats.map(({ bonuses }) => bonuses)],
  ] as const;
  const count = lines.map(([name, points]) => ({
    name: t(`stovkahra.sheet.${name}`),
    points: byTeam(points),
  }));
  return { ...standing, count, remark: callText(sheet, labels) };
}

export function highlights(view: StovkahraView): Highlight[] {
  const declarations = view.declarations.map((made) => ({
    seat: made.seat,
    // Their suits are never told.
    cards: [],
    worth: made.points,
    points: made.points,
    title: (labels: TableLabels) => combinationName(made, labels),
  }));
  const tricks = view.tricks.map((trick) => ({
    seat: trick.winner,
    cards: trick.cards,
    taker: winningCard(trick),
    worth: trick.card_points + trick.bonus,
    points: trick.card_points + trick.bonus,
    title: () => t(trick.by_seven ? "stovkahra.celebration" : "stovkahra.trick"),
  }));
  return [...tricks, ...declarations];
}
