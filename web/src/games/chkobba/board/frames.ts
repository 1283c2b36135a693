import type { ChkobbaView, Play, Tally } from "../../../api/types";
import { type Frame, HOLD, withoutCard } from "../../../board/board";
import type { TableLabels } from "../../../board/labels";
import { rich, t } from "../../../i18n";

type Frames = Frame<ChkobbaView>[];

export function framesFor(
  before: ChkobbaView | null,
  after: ChkobbaView,
  labels: TableLabels,
): Frames {
  if (!before) {
    const fresh = after.plays.length < after.rules.players;
    return [fresh ? dealFrame(after, after.redeals > 0) : { view: after, hold: HOLD.travel }];
  }
  if (before.phase === "cut") return [afterCut(before, after, labels)];

  const sheet = after.last_sheet?.deal_number === before.deal_number ? after.last_sheet : null;
  const play = sheet?.last_play ?? after.plays.at(-1);
  if (!play) return [{ view: after, hold: 0 }];
  const left = withoutCard(before, play.seat, play.card);
  const played: ChkobbaView = {
    ...left,
    plays: [...before.plays, play],
    table: play.takes.length
      ? before.table.filter((card) => !play.takes.includes(card))
      : [...before.table, play.card],
    tally: sheet ? withCapture(before.tally, play) : after.tally,
  };
  if (!sheet) {
    if (after.stock === before.stock) return playFrames(play, left, after, labels);
    return [...playFrames(play, left, played, labels), dealFrame(after, false)];
  }

  const frames = playFrames(play, left, played, labels);
  const taker = played.plays.findLast(({ takes }) => takes.length > 0)?.seat ?? sheet.leftovers_to;
  const cleared = { ...played, table: [], tally: sheet.tally };
  if (sheet.leftovers.length > 0) {
    const notice = rich("chkobba.leftovers", { name: labels.name(taker) });
    frames.push(
      { view: played, effects: { taken: sheet.leftovers, notice }, hold: HOLD.notice },
      { view: cleared, effects: { to: taker }, hold: HOLD.travel, sound: "collect" },
    );
  }
  if (after.phase === "over") return [...frames, { view: after, hold: 0 }];
  const counted = { ...cleared, scores: sheet.scores, last_sheet: sheet };
  return [...frames, { view: counted, hold: 0, sheet: true }, dealFrame(after, after.redeals > 0)];
}

/** The sheet's tally includes the leftovers, which reach their pile after the last capture. */
function withCapture(tally: Tally, { seat, takes }: Play): Tally {
  const won = (team: number) => (takes.length > 0 && seat % 2 === team ? takes.length + 1 : 0);
  return { ...tally, cards: [tally.cards[0] + won(0), tally.cards[1] + won(1)] };
}

function dealFrame(view: ChkobbaView, again: boolean): Frame<ChkobbaView> {
  if (!again) return { view, hold: HOLD.deal, sound: "deal", announcement: t("table.dealt") };
  return { view, effects: { notice: t("chkobba.redeal") }, hold: 2 * HOLD.notice, sound: "deal" };
}

function afterCut(
  before: ChkobbaView,
  after: ChkobbaView,
  labels: TableLabels,
): Frame<ChkobbaView> {
  if (after.redeals > before.redeals) return dealFrame(after, true);
  const key = after.cut === "keep" ? "chkobba.cut.kept" : "chkobba.cut.tabled";
  const notice = rich(key, { name: labels.name(before.to_move ?? 0) });
  return { view: after, effects: { notice }, hold: HOLD.notice, sound: "deal" };
}

/** The frames from the card leaving the hand (`left`) to the table after the play (`result`). */
function playFrames(
  play: Play,
  left: ChkobbaView,
  result: ChkobbaView,
  labels: TableLabels,
): Frames {
  const { seat, card, takes } = play;
  const params = {
    name: labels.name(seat),
    card: labels.cards(card),
    cards: labels.cards(...takes),
  };
  if (takes.length === 0) {
    const announcement = rich("chkobba.laid", params);
    return [
      { view: result, effects: { from: seat }, hold: HOLD.travel, sound: "card", announcement },
    ];
  }
  const shown: Frame<ChkobbaView> = {
    view: left,
    effects: { from: seat, taker: card, taken: takes },
    // The viewer's own capture needs only a short pause.
    hold: HOLD.travel + (seat === left.seat ? 120 : HOLD.capture),
    sound: "card",
    announcement: rich("chkobba.took", params),
  };
  if (!play.chkobba) {
    return [shown, { view: result, effects: { to: seat }, hold: HOLD.travel, sound: "collect" }];
  }
  const celebration = {
    title: t("chkobba.celebration"),
    detail: rich("chkobba.celebration.detail", params),
  };
  const view = { ...result, to_move: null };
  return [
    shown,
    {
      view,
      effects: { to: seat, celebration },
      hold: HOLD.celebration,
      sound: "celebration",
      announcement: celebration.title,
    },
    { view: result, hold: 0 },
  ];
}
