import type { StovkahraView, Trick } from "../../../api/types";
import { type Frame, HOLD, withoutCard } from "../../../board/board";
import type { TableLabels } from "../../../board/labels";
import { suitName } from "../../../cards/names";
import { rich, t } from "../../../i18n";
import { combinationName } from "./labels";
import { winningCard } from "./selectors";

type View = StovkahraView;
type Frames = Frame<View>[];

export function framesFor(before: View | null, after: View, labels: TableLabels): Frames {
  if (!before) {
    return [
      after.phase === "declare" ? dealFrame(after, labels) : { view: after, hold: HOLD.travel },
    ];
  }
  const seat = before.to_move ?? 0;
  const name = labels.name(seat);
  if (before.phase === "settle") return settled(before, after, labels);

  const sheet = after.last_sheet?.deal_number === before.deal_number ? after.last_sheet : null;
  if (sheet && typeof sheet.outcome?.caller === "number") {
    const effects = { notice: rich("stovkahra.called", { name }) };
    const view = { ...before, to_move: null };
    return [
      { view, effects, hold: HOLD.notice, sound: "declare" },
      { view: after, hold: 0, sheet: true },
    ];
  }
  if (before.phase === "declare") return [declarationFrame(before, after, labels)];

  const trick = sheet?.last_trick ?? after.tricks[before.tricks.length];
  const card = (trick?.cards ?? after.trick).at(-1);
  if (!card) return [{ view: after, hold: 0 }];
  const announcement = rich("stovkahra.played", { name, card: labels.cards(card) });
  const laid = { effects: { from: seat }, hold: HOLD.travel, sound: "card", announcement } as const;
  if (!trick) return [{ ...laid, view: after }];

  const full = { ...withoutCard(before, seat, card), trick: trick.cards };
  const frames: Frames = [{ ...laid, view: full }];
  if (!sheet) return [...frames, ...trickFrames(trick, full, after, labels)];
  const emptied = { ...full, trick: [], tricks: [...before.tricks, trick], scores: sheet.scores };
  frames.push(...trickFrames(trick, full, emptied, labels));
  if (sheet.outcome) return [...frames, { view: after, hold: 0, sheet: true }];
  const counted = { ...emptied, last_sheet: sheet };
  return [...frames, { view: counted, hold: 0, sheet: true }, dealFrame(after, labels)];
}

function dealFrame(view: View, labels: TableLabels): Frame<View> {
  const announcement = t("stovkahra.dealt", {
    suit: suitName(view.trump_card.charAt(1), labels.suits),
  });
  return { view, hold: HOLD.deal, sound: "deal", announcement };
}

function declarationFrame(before: View, after: View, labels: TableLabels): Frame<View> {
  const name = labels.name(before.to_move ?? 0);
  const made = after.declarations[before.declarations.length];
  if (!made) return { view: after, hold: 0, announcement: rich("stovkahra.passed", { name }) };
  const combination = combinationName(made, labels);
  const notice = rich("stovkahra.declared", { name, combination, points: made.points });
  return { view: after, effects: { notice }, hold: HOLD.notice, sound: "declare" };
}

/** The frames from the complete trick (`full`) to its collection (`result`). */
function trickFrames(trick: Trick, full: View, result: View, labels: TableLabels): Frames {
  const { winner: to, bonus } = trick;
  const params = { name: labels.name(to), points: trick.card_points + bonus, bonus };
  const notice = rich(labels.runningScore ? "stovkahra.wonPoints" : "stovkahra.wonTrick", params);
  const shown = { view: full, effects: { taker: winningCard(trick), notice }, hold: HOLD.capture };
  if (!trick.by_seven) {
    return [shown, { view: result, effects: { to }, hold: HOLD.travel, sound: "collect" }];
  }
  const celebration = {
    title: t("stovkahra.celebration"),
    detail: rich("stovkahra.celebration.detail", params),
  };
  const view = { ...result, to_move: null };
  return [
    shown,
    {
      view,
      effects: { to, celebration },
      hold: HOLD.celebration,
      sound: "celebration",
      announcement: celebration.detail,
    },
    { view: result, hold: 0 },
  ];
}

function settled(before: View, after: View, labels: TableLabels): Frames {
  const outcome = after.last_sheet?.outcome;
  const notice = rich(`stovkahra.settled.${outcome?.settled ?? "add"}`, {
    name: labels.name(before.to_move ?? 0),
    matchsticks: t("stovkahra.matchsticks", { count: outcome?.earned ?? 0 }),
  });
  const view = { ...before, to_move: null, matchsticks: after.matchsticks };
  const shownFrames: Frame<View> = {
    view,
    effects: { notice },
    hold: HOLD.celebration,
    sound: "declare",
  };
  if (after.phase === "over") return [shownFrames, { view: after, hold: 0 }];
  // Collect the old cards first, or a card that is dealt again to the same hand would not animate.
  const gathered = { ...view, hand: [], hand_sizes: view.hand_sizes.map(() => 0), trick: [] };
  return [
    shownFrames,
    { view: gathered, effects: { to: after.dealer }, hold: HOLD.travel },
    dealFrame(after, labels),
  ];
}
