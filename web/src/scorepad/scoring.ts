/** What the score pad needs from a game, and the match that a list of deals adds up to. */
import { ahead } from "../engine/games/cards";
import type { MessageKey } from "../i18n";
import type { Fields } from "../lib/storage";

export type Team = 0 | 1;
export type Pair = readonly [number, number];
/** What was typed for each team. Null is an empty field. */
export type Counts = readonly [number | null, number | null];

export const TEAMS = [0, 1] as const;
export const other = (team: Team): Team => (team ? 0 : 1);
export const pair = (of: (team: Team) => number): Pair => [of(0), of(1)];
export const orZero = (counts: Counts): Pair => pair((team) => counts[team] ?? 0);

/** The match between two deals. */
export interface Position {
  scores: Pair;
  matchsticks: Pair;
  winner: Team | null;
}

export interface ScoredDeal {
  points: Pair;
  /** With this deal's points, even if a new game starts after it. */
  scores: Pair;
  /** Set if the deal ended a game that earns matchsticks. */
  outcome?: { winner: Team; earned: number };
  after: Position;
}

/** Why a deal's counts cannot be. The message may use `row`, `name` (of `team`) and `total`. */
export interface Problem {
  problem: MessageKey;
  row?: MessageKey;
  team?: Team;
  total?: number;
}

export interface Scoring<Deal> {
  /** A stored deal. Whatever is missing or damaged becomes an empty field. */
  parse(stored: Fields): Deal;
  score(rules: Fields, before: Position, deal: Deal): ScoredDeal | Problem;
  isSeries(rules: Fields): boolean;
}

export interface MatchResult {
  /** Matchsticks in a series. */
  scores: Pair;
  /** Null if a match of so many deals ended level. */
  winner: Team | null;
}

export interface Limit {
  /** The match ends after so many deals, unless the rules have ended it before. */
  deals?: number | null;
  /** A match that is level after `deals` goes on. */
  needsWinner?: boolean;
}

export interface Sheet {
  /** The deals that count: all, or those up to the match's end or before the `problem`. */
  scored: ScoredDeal[];
  position: Position;
  problem?: Problem;
  result?: MatchResult;
}

export const START: Position = { scores: [0, 0], matchsticks: [0, 0], winner: null };

export function addUp<Deal>(
  scoring: Scoring<Deal>,
  rules: Fields,
  entered: readonly Deal[],
  { deals, needsWinner }: Limit = {},
): Sheet {
  const scored: ScoredDeal[] = [];
  let position = START;
  for (const deal of entered) {
    const next = scoring.score(rules, position, deal);
    if ("problem" in next) return { scored, position, problem: next };
    scored.push(next);
    position = next.after;
    const scores = scoring.isSeries(rules) ? position.matchsticks : position.scores;
    const winner = position.winner ?? ahead(scores);
    const atLimit = deals && scored.length >= deals && !(needsWinner && winner === null);
    if (position.winner !== null || atLimit)
      return { scored, position, result: { scores, winner } };
  }
  return { scored, position };
}

/** Two counts that make `total`. One may be left empty, and is then the rest. */
export function split([a, b]: Counts, total: number, row: MessageKey): Pair | Problem {
  if (a === null && b === null) return { problem: "pad.problem.missing", row };
  const both: Pair = [a ?? total - (b ?? 0), b ?? total - (a ?? 0)];
  const fits = Math.min(...both) >= 0 && both[0] + both[1] === total;
  return fits ? both : { problem: "pad.problem.total", row, total };
}

export function parseCounts(stored: unknown): Counts {
  const count = (value: unknown) =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : null;
  return Array.isArray(stored) ? [count(stored[0]), count(stored[1])] : [null, null];
}

export function parseTeam(stored: unknown): Team | null {
  return stored === 0 || stored === 1 ? stored : null;
}
