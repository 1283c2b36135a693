/** The Web Worker in which the computer players think. `computer.ts` starts it. */

import "../lib/polyfills/builtins";

import type { View } from "../api/types";
import { choose } from "./bots/choose";
import type { Level } from "./bots/levels";
import { readWeights, type Weights, weightsUrl } from "./bots/network";
import { hint } from "./coach/hints";

/** With no level, it asks for a hint. */
export interface Question {
  view: View;
  level?: Level;
}

export type Reply = { answer: unknown } | { error: string };

const loaded = new Map<string, Weights>();

async function answer({ view, level }: Question) {
  const url = weightsUrl(view);
  const weights = loaded.get(url) ?? readWeights(await (await fetch(url)).json());
  loaded.set(url, weights);
  return level ? choose(view, level, weights, Math.random) : hint(view, weights);
}

addEventListener("message", async ({ data, ports }: MessageEvent<Question>) => {
  const reply: Reply = await answer(data).then(
    (answer) => ({ answer }),
    (error) => ({ error: String(error) }),
  );
  ports[0]?.postMessage(reply);
});
