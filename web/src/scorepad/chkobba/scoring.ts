import { award, matchWinner } from "../../engine/games/chkobba/count";
import { parseRules } from "../../games/chkobba/options";
import {
  type Counts,
  orZero,
  type Pair,
  type Problem,
  pair,
  parseCounts,
  parseTeam,
  type Scoring,
  split,
  TEAMS,
  type Team,
} from "../scoring";

export interface ChkobbaDeal {
  cards: Counts;
  diamonds: Counts;
  sevens: Counts;
  /** Read only if the sevens are tied. */
  sixes: Counts;
  hayya: Team | null;
  chkobbas: Counts;
}

export const TOTALS = { cards: 40, diamonds: 10, sevens: 4, sixes: 4 };
// The play after a chkobba takes nothing, and the last of the 36 makes none.
const MOST_CHKOBBAS = 18;

type Piles = Record<keyof typeof TOTALS | "chkobbas", Pair> & { hayya: Team };

export function needsSixes({ sevens }: ChkobbaDeal): boolean {
  return sevens.includes(2);
}

function readPiles(deal: ChkobbaDeal): Piles | Problem {
  const cards = split(deal.cards, TOTALS.cards, "pad.cards");
  if ("problem" in cards) return cards;
  const diamonds = split(deal.diamonds, TOTALS.diamonds, "pad.diamonds");
  if ("problem" in diamonds) return diamonds;
  const sevens = split(deal.sevens, TOTALS.sevens, "pad.sevens");
  if ("problem" in sevens) return sevens;
  const sixes = needsSixes(deal) ? split(deal.sixes, TOTALS.sixes, "pad.sixes") : pair(() => 0);
  if ("problem" in sixes) return sixes;
  if (deal.hayya === null) return { problem: "pad.problem.choose", row: "pad.hayya" };
  return { cards, diamonds, sevens, sixes, hayya: deal.hayya, chkobbas: orZero(deal.chkobbas) };
}

function impossible(piles: Piles): Problem | undefined {
  const { cards, diamonds, sevens, sixes, hayya, chkobbas } = piles;
  if (!sevens[hayya] || !diamonds[hayya]) return { problem: "pad.problem.hayya", team: hayya };
  /** Whether a team's pile can exist, if `owner` has the six of diamonds. */
  function fits(team: Team, owner: Team | null): boolean {
    const both = Number(team === hayya) + Number(team === owner);
    const named = diamonds[team] + sevens[team] + sixes[team] - both;
    return diamonds[team] >= both && cards[team] >= named;
  }
  const owners = sixes[0] + sixes[1] ? TEAMS.filter((team) => sixes[team]) : [null];
  if (!owners.some((owner) => fits(0, owner) && fits(1, owner))) {
    return { problem: "pad.problem.pile" };
  }
  for (const team of TEAMS) {
    if (cards[team] === 1) return { problem: "pad.problem.oneCard", team };
    if (2 * chkobbas[team] > cards[team]) return { problem: "pad.problem.chkobbas", team };
  }
  if (chkobbas[0] + chkobbas[1] <= MOST_CHKOBBAS) return undefined;
  return { problem: "pad.problem.most", row: "pad.chkobbas", total: MOST_CHKOBBAS };
}

export const chkobba: Scoring<ChkobbaDeal> = {
  isSeries: () => false,

  parse: (stored) => ({
    cards: parseCounts(stored.cards),
    diamonds: parseCounts(stored.diamonds),
    sevens: parseCounts(stored.sevens),
    sixes: parseCounts(stored.sixes),
    hayya: parseTeam(stored.hayya),
    chkobbas: parseCounts(stored.chkobbas),
  }),

  score(rules, before, deal) {
    const piles = readPiles(deal);
    if ("problem" in piles) return piles;
    const problem = impossible(piles);
    if (problem) return problem;
    const { points } = award(piles);
    const scores = pair((team) => before.scores[team] + points[team]);
    const winner = matchWinner(parseRules(rules), scores);
    return { points, scores, after: { ...before, scores, winner } };
  },
};
