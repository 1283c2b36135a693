import type { ChkobbaView, Play } from "../../../api/types";
import { rich, t } from "../../../i18n";
import { type Frame, HOLD, released } from "../../../table/board";
import type { Voice } from "../../../table/voice";

type Frames = Frame<ChkobbaView>[];

export function script(before: ChkobbaView | null, after: ChkobbaView, voice: Voice): Frames {
  if (!before) {
    const fresh = after.plays.length < after.rules.players;
    return [fresh ? dealt(after, after.redeals > 0) : { view: after, hold: HOLD.travel }];
  }
  if (before.phase === "cut") return [afterCut(before, after, voice)];

  const sheet = after.last_sheet?.deal_number === before.deal_number ? after.last_sheet : null;
  const play = sheet?.last_play ?? after.plays.at(-1);
  if (!play) return [{ view: after, hold: 0 }];
  const left = released(before, play.seat, play.card);
  const played: ChkobbaView = {
    ...left,
    plays: [...before.plays, play],
    table: play.takes.length
      ? before.table.filter((card) => !play.takes.includes(card))
      : [...before.table, play.card],
    tally: sheet ? before.tally : after.tally,
  };
  if (!sheet) {
    if (after.stock === before.stock) return playing(play, left, after, voice);
    return [...playing(play, left, played, voice), dealt(after, false)];
  }

  const frames = playing(play, left, played, voice);
  const taker = played.plays.findLast(({ takes }) => takes.length > 0)?.seat ?? sheet.leftovers_to;
  const cleared = { ...played, table: [], tally: sheet.tally };
  if (sheet.leftovers.length > 0) {
    const notice = rich("chkobba.leftovers", { name: voice.name(taker) });
    frames.push(
      { view: played, beat: { taken: sheet.leftovers, notice }, hold: HOLD.notice },
      { view: cleared, beat: { to: taker }, hold: HOLD.travel, sound: "collect" },
    );
  }
  if (after.phase === "over") return [...frames, { view: after, hold: 0 }];
  const counted = { ...cleared, scores: sheet.scores, last_sheet: sheet };
  return [...frames, { view: counted, hold: 0, sheet: true }, dealt(after, after.redeals > 0)];
}

function dealt(view: ChkobbaView, again: boolean): Frame<ChkobbaView> {
  if (!again) return { view, hold: HOLD.deal, sound: "deal", say: t("table.dealt") };
  return { view, beat: { notice: t("chkobba.redeal") }, hold: 2 * HOLD.notice, sound: "deal" };
}

function afterCut(before: ChkobbaView, after: ChkobbaView, voice: Voice): Frame<ChkobbaView> {
  if (after.redeals > before.redeals) return dealt(after, true);
  const key = after.cut === "keep" ? "chkobba.cut.kept" : "chkobba.cut.tabled";
  const notice = rich(key, { name: voice.name(before.to_move ?? 0) });
  return { view: after, beat: { notice }, hold: HOLD.notice, sound: "deal" };
}

/** From the card leaving the hand (`left`) to the table as the play leaves it (`result`). */
function playing(play: Play, left: ChkobbaView, result: ChkobbaView, voice: Voice): Frames {
  const { seat, card, takes } = play;
  const words = { name: voice.name(seat), card: voice.cards(card), cards: voice.cards(...takes) };
  if (takes.length === 0) {
    const say = rich("chkobba.laid", words);
    return [{ view: result, beat: { from: seat }, hold: HOLD.travel, sound: "card", say }];
  }
  const shown: Frame<ChkobbaView> = {
    view: left,
    beat: { from: seat, taker: card, taken: takes },
    // Players know their own capture already.
    hold: HOLD.travel + (seat === left.seat ? 120 : HOLD.capture),
    sound: "card",
    say: rich("chkobba.took", words),
  };
  if (!play.chkobba) {
    return [shown, { view: result, beat: { to: seat }, hold: HOLD.travel, sound: "collect" }];
  }
  const moment = {
    title: t("chkobba.celebration"),
    detail: rich("chkobba.celebration.detail", words),
  };
  const view = { ...result, to_move: null };
  return [
    shown,
    { view, beat: { to: seat, moment }, hold: HOLD.moment, sound: "feat", say: moment.title },
    { view: result, hold: 0 },
  ];
}
