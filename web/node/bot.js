/** The browser's computer players under Node. It reads and writes a JSON value a line. */

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { ChkobbaSimulation } from "../src/engine/bots/chkobba/simulation";
import { choose } from "../src/engine/bots/choose";
import { readWeights, weightsUrl } from "../src/engine/bots/network";
import { seededRandom } from "../src/engine/bots/rng";
import { search } from "../src/engine/bots/search";
import { logit } from "../src/engine/bots/stovkahra/policyNetwork";
import { cardIndex, toSet } from "../src/engine/bots/stovkahra/position";
import { positions, StovkahraSimulation } from "../src/engine/bots/stovkahra/simulation";
import { hint } from "../src/engine/coach/hints";

// The search's deadline never comes, so that a busy machine gives the same moves.
performance.now = () => 0;

const loaded = {};

/** A level's move or, with no level, a hint. `values` asks for what they are chosen by. */
function answer({ view, level, seed, values }) {
  const file = import.meta.dirname + weightsUrl(view);
  loaded[file] ??= readWeights(JSON.parse(readFileSync(file, "utf8")));
  const weights = loaded[file];
  if (!values)
    return level ? choose(view, level, weights, seededRandom(seed)) : hint(view, weights);
  if (view.game === "chkobba") return new ChkobbaSimulation(view, weights).values();
  const position = positions(view).current.withHands(Array(4).fill(toSet(view.hand, view)));
  const estimates = search(new StovkahraSimulation(view, weights), seededRandom(0));
  return estimates.map((it) => ({
    ...it,
    logit: logit(weights, position, cardIndex(it.move, view)),
  }));
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
