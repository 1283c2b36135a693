/** What a Chkobba move takes and leaves. Risks are exact, for unseen cards that lie at random. */

import type { ChkobbaView, Reason } from "../../api/types";
import { type Cards, type Move, otherTeam, rank, suit, team, without } from "../games/cards";
import { split } from "../games/chkobba/notation";
import { captures, HAYYA, inOrder, PACKET, PLAYS } from "../games/chkobba/rules";
import { unseen } from "../games/chkobba/view";
import { type Explanation, percent, reason } from "./wording";

const NOTABLE_RISK = 0.05;

/** A reason with its rough size in points, and the category that it is about. */
type Gain = [size: number, about: string, Reason];

export function explain(view: ChkobbaView, move: Move, rival: Move): Explanation {
  const theirs = gains(view, rival);
  const own = [...gains(view, move), ...safety(view, move, rival)].sort((a, b) => b[0] - a[0]);
  const isAdvantage = ([size, about]: Gain) =>
    !theirs.some((it) => it[1] === about && it[0] >= size);
  return {
    advantages: own.filter(isAdvantage).map((gain) => gain[2]),
    others: own.filter((gain) => !isAdvantage(gain)).map((gain) => gain[2]),
  };
}

function gains(view: ChkobbaView, move: Move): Gain[] {
  const [card, takes] = split(move);
  if (!takes.length) return [];
  const { tally } = view;
  const us = team(view.seat as number);
  const won = [card, ...takes];
  const found: Gain[] = [];
  const isChkobba = view.choices.some((choice) => choice.move === move && choice.chkobba);
  if (isChkobba) found.push([1.1, "chkobba", reason("chkobba")]);
  if (won.includes(HAYYA)) found.push([1.2, "hayya", reason("wins_hayya")]);
  const diamonds = won.filter((each) => suit(each) === "D").length;
  for (const [held, more, half, wins, adds, size] of [
    [tally.diamonds, diamonds, 5, "wins_dinari", "gains_diamonds", 0.15],
    [tally.cards, won.length, 20, "wins_karta", "gains_cards", 0.06],
  ] as const) {
    if (!more || Math.max(...held) > half) continue;
    const ours = held[us] + more;
    if (ours > half) found.push([0.8, wins, reason(wins, { ours })]);
    else found.push([size * more, wins, reason(adds, { ours, theirs: held[otherTeam(us)] })]);
  }

  const isWon = (sevens: number, sixes: number) => sevens > 2 || (sevens === 2 && sixes > 2);
  if (isWon(tally.sevens[0], tally.sixes[0]) || isWon(tally.sevens[1], tally.sixes[1]))
    return found;
  const count = (named: string) => won.filter((each) => rank(each) === named).length;
  const ours = tally.sevens[us] + count("7");
  if (isWon(ours, tally.sixes[us] + count("6"))) {
    found.push([0.9, "barmila", reason("wins_barmila")]);
  } else if (count("7")) {
    const facts = { ours, theirs: tally.sevens[otherTeam(us)] };
    found.push([0.4 * count("7"), "barmila", reason("gains_sevens", facts)]);
  }
  return found;
}

function left(view: ChkobbaView, move: Move): Cards {
  const [card, takes] = split(move);
  return inOrder(takes.length ? without(view.table, takes) : [...view.table, card]);
}

type Hurts = (won: Cards, table: Cards) => boolean;

/** The chance that the next player holds a card with a capture that hurts. */
function risk(view: ChkobbaView, table: Cards, hurts: Hurts): number {
  const hidden = unseen(view);
  const size = view.hand_sizes[((view.seat as number) + 1) % view.rules.players] || PACKET;
  const harmless = hidden.filter(
    (card) => !captures(card, table).some((takes) => hurts([card, ...takes], table)),
  );
  let safe = 1;
  for (let drawn = 0; drawn < size; drawn++) {
    safe *= Math.max(0, harmless.length - drawn) / (hidden.length - drawn);
  }
  return 1 - safe;
}

/** The greatest risk that the rival move would run, and this one runs less. */
function safety(view: ChkobbaView, move: Move, rival: Move): Gain[] {
  // Nobody plays after the last card, and it makes no chkobba.
  if (view.plays.length >= PLAYS - 1) return [];
  const maySweep = view.plays.length < PLAYS - 2;
  const dangers: [string, number, Hurts][] = [
    ["less_sweep_risk", 1.5, (won, table) => maySweep && won.length > table.length],
    ["less_hayya_risk", 1.5, (won) => won.includes(HAYYA)],
    ["less_seven_risk", 0.7, (won) => won.map(rank).includes("7")],
    ["less_capture_risk", 0.4, () => true],
  ];
  const instead = left(view, rival);
  const spared = dangers.flatMap(([code, size, hurts]): Gain[] => {
    const own = risk(view, left(view, move), hurts);
    const other = risk(view, instead, hurts);
    const facts = { cards: instead.join(" "), percent: percent(own), other: percent(other) };
    return other - own < NOTABLE_RISK ? [] : [[size * (other - own), code, reason(code, facts)]];
  });
  return spared.sort((a, b) => b[0] - a[0]).slice(0, 1);
}
