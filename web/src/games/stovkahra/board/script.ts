import type { StovkahraView, Trick } from "../../../api/types";
import { rich, t } from "../../../i18n";
import { suitName } from "../../../i18n/cards";
import { type Frame, HOLD, released } from "../../../table/board";
import type { Voice } from "../../../table/voice";
import { winningCard } from "./reading";
import { combinationName } from "./words";

type View = StovkahraView;
type Frames = Frame<View>[];

export function script(before: View | null, after: View, voice: Voice): Frames {
  if (!before) {
    return [after.phase === "declare" ? dealt(after, voice) : { view: after, hold: HOLD.travel }];
  }
  const seat = before.to_move ?? 0;
  const name = voice.name(seat);
  if (before.phase === "settle") return settled(before, after, voice);

  const sheet = after.last_sheet?.deal_number === before.deal_number ? after.last_sheet : null;
  if (sheet && typeof sheet.outcome?.caller === "number") {
    const beat = { notice: rich("stovkahra.called", { name }) };
    const view = { ...before, to_move: null };
    return [
      { view, beat, hold: HOLD.notice, sound: "declare" },
      { view: after, hold: 0, sheet: true },
    ];
  }
  if (before.phase === "declare") return [declared(before, after, voice)];

  const trick = sheet?.last_trick ?? after.tricks[before.tricks.length];
  const card = (trick?.cards ?? after.trick).at(-1);
  if (!card) return [{ view: after, hold: 0 }];
  const say = rich("stovkahra.played", { name, card: voice.cards(card) });
  const laid = { beat: { from: seat }, hold: HOLD.travel, sound: "card", say } as const;
  if (!trick) return [{ ...laid, view: after }];

  const full = { ...released(before, seat, card), trick: trick.cards };
  const frames: Frames = [{ ...laid, view: full }];
  if (!sheet) return [...frames, ...won(trick, full, after, voice)];
  const emptied = { ...full, trick: [], tricks: [...before.tricks, trick], scores: sheet.scores };
  frames.push(...won(trick, full, emptied, voice));
  if (sheet.outcome) return [...frames, { view: after, hold: 0, sheet: true }];
  const counted = { ...emptied, last_sheet: sheet };
  return [...frames, { view: counted, hold: 0, sheet: true }, dealt(after, voice)];
}

function dealt(view: View, voice: Voice): Frame<View> {
  const say = t("stovkahra.dealt", { suit: suitName(view.trump_card.charAt(1), voice.suits) });
  return { view, hold: HOLD.deal, sound: "deal", say };
}

function declared(before: View, after: View, voice: Voice): Frame<View> {
  const name = voice.name(before.to_move ?? 0);
  const made = after.declarations[before.declarations.length];
  if (!made) return { view: after, hold: 0, say: rich("stovkahra.passed", { name }) };
  const combination = combinationName(made, voice);
  const notice = rich("stovkahra.declared", { name, combination, points: made.points });
  return { view: after, beat: { notice }, hold: HOLD.notice, sound: "declare" };
}

/** From the four cards lying on the felt (`full`) to their being gathered (`result`). */
function won(trick: Trick, full: View, result: View, voice: Voice): Frames {
  const { winner: to, bonus } = trick;
  const words = { name: voice.name(to), points: trick.card_points + bonus, bonus };
  const notice = rich(voice.runningScore ? "stovkahra.wonPoints" : "stovkahra.wonTrick", words);
  const shown = { view: full, beat: { taker: winningCard(trick), notice }, hold: HOLD.capture };
  if (!trick.by_seven) {
    return [shown, { view: result, beat: { to }, hold: HOLD.travel, sound: "collect" }];
  }
  const moment = {
    title: t("stovkahra.celebration"),
    detail: rich("stovkahra.celebration.detail", words),
  };
  const view = { ...result, to_move: null };
  return [
    shown,
    { view, beat: { to, moment }, hold: HOLD.moment, sound: "feat", say: moment.detail },
    { view: result, hold: 0 },
  ];
}

function settled(before: View, after: View, voice: Voice): Frames {
  const outcome = after.last_sheet?.outcome;
  const notice = rich(`stovkahra.settled.${outcome?.settled ?? "add"}`, {
    name: voice.name(before.to_move ?? 0),
    matchsticks: t("stovkahra.matchsticks", { count: outcome?.earned ?? 0 }),
  });
  const view = { ...before, to_move: null, matchsticks: after.matchsticks };
  const told: Frame<View> = { view, beat: { notice }, hold: HOLD.moment, sound: "declare" };
  if (after.phase === "over") return [told, { view: after, hold: 0 }];
  // The old game's cards go back first, or those dealt again would seem never to have left.
  const gathered = { ...view, hand: [], hand_sizes: view.hand_sizes.map(() => 0), trick: [] };
  return [
    told,
    { view: gathered, beat: { to: after.dealer }, hold: HOLD.travel },
    dealt(after, voice),
  ];
}
