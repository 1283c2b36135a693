/** The best move from one seat's view, and why. It gives some of the reasons of the server's coach. */

import type { Hint, Reason, View } from "../../api/types";
import { cutDecision } from "../bots/chkobba/levels";
import { ChkobbaSimulation } from "../bots/chkobba/simulation";
import type { Weights } from "../bots/network";
import { seededRandom } from "../bots/rng";
import { type Estimate, search } from "../bots/search";
import { moveWithoutSearch } from "../bots/stovkahra/levels";
import { StovkahraSimulation } from "../bots/stovkahra/simulation";
import type { Move } from "../games/cards";
import { illegal } from "../games/errors";
import * as chkobba from "./chkobba";
import * as stovkahra from "./stovkahra";
import { type Explanation, reason } from "./wording";

const MAX_REASONS = 3;
/** A gap of fewer points than this is a close call. */
const NEGLIGIBLE = { chkobba: 0.05, stovkahra: 0.67 };

/** The search is seeded, so asking again gives the same hint unless the deadline ends it. */
export function hint(view: View, weights: Weights): Hint {
  const [first, second] = view.moves;
  if (!first) throw illegal("not_your_turn", "It is not this seat's turn.");
  if (!second) return { move: first, reasons: [reason("only_move")] };
  if (view.game === "chkobba") {
    if (view.phase === "cut") {
      const move = cutDecision(view);
      return { move, reasons: [reason(`${move}_cut`, { card: view.cut_card as string })] };
    }
    const estimates = search(new ChkobbaSimulation(view, weights), seededRandom(0));
    return compared(view, estimates, (move, rival) => chkobba.explain(view, move, rival), []);
  }
  const move = moveWithoutSearch(view, weights);
  if (move) return { move, reasons: stovkahra.explainWithoutSearch(view, weights, move) };
  const estimates = search(new StovkahraSimulation(view, weights), seededRandom(0));
  const explain = (card: Move, rival: Move) => stovkahra.explain(view, card, rival);
  return compared(view, estimates, explain, stovkahra.cautions(view));
}

/** The first reason names a rival move, and says why the best beats it, or that it is close. */
function compared(
  view: View,
  estimates: Estimate[],
  explain: (move: Move, rival: Move) => Explanation,
  cautions: Reason[],
): Hint {
  const [best, ...rivals] = estimates as [Estimate, Estimate, ...Estimate[]];
  const negligible = NEGLIGIBLE[view.game];
  // Compare with the best of the clearly worse moves: an equally good one explains nothing.
  const worse = rivals.find((it) => best.value - it.value > Math.max(negligible, 2 * it.error));
  const rival = worse ?? rivals[0];
  const { advantages, others } = explain(best.move, rival.move);
  const gain = best.points - rival.points;
  let lead = reason("close_call", { move: rival.move });
  if (worse) {
    const margin =
      gain > negligible
        ? reason("more_points", { points: gain.toFixed(1) })
        : reason("likelier_win");
    const why = (gain >= -negligible && advantages.shift()) || margin;
    lead = reason(why.code, { ...why.data, than: rival.move });
  }
  const reasons = [lead, ...advantages, ...others].slice(0, MAX_REASONS - cautions.length);
  return { move: best.move, reasons: [...reasons, ...cautions] };
}
