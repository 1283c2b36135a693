import { sum } from "../../engine/games/cards";
import { combinationPoints, HUNDRED } from "../../engine/games/stovkahra/rules";
import { parseRules } from "../../games/stovkahra/options";
import { type Fields, fields, oneOf } from "../../lib/storage";
import {
  type Counts,
  orZero,
  other,
  type Pair,
  type Position,
  type Problem,
  pair,
  parseCounts,
  parseTeam,
  type ScoredDeal,
  type Scoring,
  split,
  TEAMS,
  type Team,
} from "../scoring";

export const RANKS = ["A", "K", "Q", "J", "T", "7"] as const;
type Rank = (typeof RANKS)[number];

export interface StovkahraDeal {
  /** The team that called "enough", or null if all the tricks were played. */
  caller: Team | null;
  cards: Counts;
  /** How many of each rank a team declared: 3, 4 or null. */
  declared: Record<Rank, Counts>;
  /** The team that won the first trick with a seven. */
  firstSeven: Team | null;
  /** Tricks from the second to the seventh that were won with a seven. */
  sevens: Counts;
  last: Team | null;
  lastSeven: boolean;
  /** Read only if both teams reach 100 with no call. */
  firstToHundred: Team | null;
  settle: "add" | "subtract" | null;
}

export const CARD_POINTS = 72;

/** Every two totals that the teams' piles can have, as `ours * 100 + theirs`. */
const POSSIBLE_POINTS = new Set([0]);
for (const card of [6, 5, 4, 3].flatMap((value) => [value, value, value, value])) {
  for (const each of [...POSSIBLE_POINTS]) POSSIBLE_POINTS.add(each + card).add(each + card * 100);
}

function cardPoints({ caller, cards }: StovkahraDeal): Pair | Problem {
  const row = "pad.cardPoints";
  if (caller !== null && cards.includes(null)) return { problem: "pad.problem.both", row };
  const points = caller === null ? split(cards, CARD_POINTS, row) : orZero(cards);
  if ("problem" in points) return points;
  if (points[0] + points[1] > CARD_POINTS) {
    return { problem: "pad.problem.most", row, total: CARD_POINTS };
  }
  const possible = POSSIBLE_POINTS.has(points[0] * 100 + points[1]);
  return possible ? points : { problem: "pad.problem.cardPoints" };
}

function declarations(rules: Fields, { declared }: StovkahraDeal): Pair | Problem {
  if (RANKS.some((rank) => declared[rank].every(Boolean))) return { problem: "pad.problem.rank" };
  const ranksOf = (team: Team) => RANKS.filter((rank) => declared[rank][team]);
  const team = TEAMS.find((each) => ranksOf(each).length > 4);
  if (team !== undefined) return { problem: "pad.problem.declarations", team };
  const options = parseRules(rules);
  return pair((team) =>
    sum(ranksOf(team), (rank) =>
      combinationPoints(options, rank, declared[rank][team] === 4 ? 4 : 3),
    ),
  );
}

function bonuses(deal: StovkahraDeal): Pair | Problem {
  const played = deal.caller === null;
  if (played && deal.last === null) return { problem: "pad.problem.choose", row: "pad.last" };
  const sevens = orZero(deal.sevens);
  const all = sevens[0] + sevens[1] + Number(deal.firstSeven !== null);
  if (all + Number(played && deal.lastSeven) > 4) return { problem: "pad.problem.sevens" };
  const last = (team: Team) => (played && deal.last === team ? (deal.lastSeven ? 26 : 6) : 0);
  return pair((team) => (deal.firstSeven === team ? 52 : 0) + 10 * sevens[team] + last(team));
}

function count(rules: Fields, before: Position, deal: StovkahraDeal) {
  const cards = cardPoints(deal);
  if ("problem" in cards) return cards;
  const declared = declarations(rules, deal);
  if ("problem" in declared) return declared;
  const bonus = bonuses(deal);
  if ("problem" in bonus) return bonus;
  const points = pair((team) => cards[team] + declared[team] + bonus[team]);
  return {
    points,
    scores: pair((team) => before.scores[team] + points[team]),
    beforeTricks: pair((team) => before.scores[team] + declared[team]),
  };
}

const atHundred = (scores: Pair) => TEAMS.filter((team) => scores[team] >= HUNDRED);

/** How the game ended, and what the counts leave to be asked. Undefined if it goes on. */
export function gameEnd(rules: Fields, before: Position, deal: StovkahraDeal) {
  const counted = count(rules, before, deal);
  if ("problem" in counted) return undefined;
  const { scores, beforeTricks } = counted;
  const { caller } = deal;
  const falseCall = caller !== null && scores[caller] < HUNDRED;
  const first = atHundred(beforeTricks).length ? atHundred(beforeTricks) : atHundred(scores);
  if (caller === null && !first.length) return undefined;
  const asksWhoWasFirst = caller === null && first.length === 2;
  const unchallenged = asksWhoWasFirst ? deal.firstToHundred : (first[0] ?? null);
  const winner = falseCall ? other(caller) : (caller ?? unchallenged);
  if (winner === null) return { asksWhoWasFirst, canSubtract: false };
  const earned = falseCall || scores[other(winner)] < HUNDRED / 2 ? 2 : 1;
  const canSubtract = before.matchsticks[other(winner)] >= earned;
  return { asksWhoWasFirst, canSubtract, outcome: { winner, earned } };
}

function score(rules: Fields, before: Position, deal: StovkahraDeal): ScoredDeal | Problem {
  const counted = count(rules, before, deal);
  if ("problem" in counted) return counted;
  const { points, scores } = counted;
  const end = gameEnd(rules, before, deal);
  if (!end) return { points, scores, after: { ...before, scores } };
  const { outcome, canSubtract } = end;
  if (!outcome) return { problem: "pad.problem.choose", row: "pad.firstToHundred" };
  const goal = parseRules(rules).matchsticks;
  if (canSubtract && !deal.settle) return { problem: "pad.problem.choose", row: "pad.settle" };
  const subtracts = goal > 0 && deal.settle === "subtract";
  if (subtracts && !canSubtract) return { problem: "pad.problem.subtract" };

  const { winner, earned } = outcome;
  const [changed, by] = subtracts ? [other(winner), -earned] : [winner, earned];
  const matchsticks = pair((team) => before.matchsticks[team] + (team === changed ? by : 0));
  const after: Position =
    matchsticks[winner] >= goal
      ? { scores, matchsticks, winner }
      : { scores: [0, 0], matchsticks, winner: null };
  return { points, scores, outcome, after };
}

export const stovkahra: Scoring<StovkahraDeal> = {
  isSeries: (rules) => parseRules(rules).matchsticks > 0,
  score,

  parse(stored) {
    const of = (rank: Rank) => parseCounts(fields(stored.declared)[rank]);
    return {
      caller: parseTeam(stored.caller),
      cards: parseCounts(stored.cards),
      declared: { A: of("A"), K: of("K"), Q: of("Q"), J: of("J"), T: of("T"), 7: of("7") },
      firstSeven: parseTeam(stored.firstSeven),
      sevens: parseCounts(stored.sevens),
      last: parseTeam(stored.last),
      lastSeven: stored.lastSeven === true,
      firstToHundred: parseTeam(stored.firstToHundred),
      settle: oneOf(stored.settle, [null, "add", "subtract"]),
    };
  },
};
