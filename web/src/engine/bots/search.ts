/**
 * The search of both games: Monte Carlo evaluation of each move over determinizations.
 *
 * It samples the hidden cards, weights each sample by the likelihood of the others' plays, and rolls
 * every move out in it. In a rollout each seat chooses from its own cards alone.
 */

import { type Move, sum } from "../games/cards";
import type { Random } from "./rng";

/** A result for the searcher's team. Moves are chosen by `value`, which also counts winning. */
export interface Result {
  value: number;
  points: number;
}

export interface Simulation<Deal> {
  moves: readonly Move[];
  /** The most samples to roll out. */
  samples: number;
  /** How many deals are drawn and weighted for each sample. With 0, plays are not weighted. */
  draws: number;
  /** A gap in value that is too small to search for. */
  tolerance: number;
  determinize(random: Random): Deal;
  /** How likely the other seats were to play as they did, had they held these cards. */
  likelihood(deal: Deal): number;
  rollout(deal: Deal, move: number): Result;
}

export interface Estimate extends Result {
  move: Move;
  /** The standard error of the gap to the best move's value. */
  error: number;
}

/** The search ends after this long on any device, whatever is left of its samples. */
export const MAX_MILLISECONDS = 1200;
// It ends sooner once no other move can be better within this many standard errors.
const STOP_ERRORS = 3;
const STOP_EVERY = 100;

interface Sample {
  weight: number;
  results: Result[];
}

/** Each move's estimate, the best first. */
export function search<Deal>(simulation: Simulation<Deal>, random: Random): Estimate[] {
  const { moves, tolerance } = simulation;
  const deadline = performance.now() + MAX_MILLISECONDS;
  const samples: Sample[] = [];
  do {
    const [deal, weight] = resample(simulation, random);
    samples.push({ weight, results: moves.map((_, move) => simulation.rollout(deal, move)) });
    if (samples.length % STOP_EVERY) continue;
    const [best, ...others] = estimates(moves, samples) as [Estimate, ...Estimate[]];
    if (others.every((it) => best.value - it.value + tolerance > STOP_ERRORS * it.error)) break;
  } while (samples.length < simulation.samples && performance.now() < deadline);
  return estimates(moves, samples);
}

/** Importance resampling: keeps one of several deals, in proportion to its likelihood. */
function resample<Deal>(simulation: Simulation<Deal>, random: Random): [Deal, number] {
  let kept = simulation.determinize(random);
  let total = simulation.draws ? simulation.likelihood(kept) : 1;
  for (let draw = 1; draw < simulation.draws; draw++) {
    const deal = simulation.determinize(random);
    const weight = simulation.likelihood(deal);
    total += weight;
    if (random() * total < weight) kept = deal;
  }
  return [kept, total];
}

function estimates(moves: readonly Move[], samples: readonly Sample[]): Estimate[] {
  const total = sum(samples, (sample) => sample.weight);
  const result = (sample: Sample, at: number) => sample.results[at] as Result;
  const mean = (at: number, key: keyof Result) =>
    sum(samples, (sample) => sample.weight * result(sample, at)[key]) / total;
  const ranked = moves
    .map((move, at) => ({ move, at, value: mean(at, "value"), points: mean(at, "points") }))
    .sort((one, other) => other.value - one.value);
  const best = ranked[0] as (typeof ranked)[number];
  return ranked.map(({ at, ...estimate }) => {
    // All moves use the same samples, so a gap has less variance than a mean.
    const squares = sum(samples, (sample) => {
      const gap = result(sample, best.at).value - result(sample, at).value;
      return (sample.weight * (gap - best.value + estimate.value)) ** 2;
    });
    return { ...estimate, error: Math.sqrt(squares) / total };
  });
}

/** The chance of a choice under a softmax over these logits, mixed with a share of random play. */
export function choiceProbability(logits: number[], chosen: number, epsilon: number): number {
  const total = sum(logits, (logit) => Math.exp(logit - (logits[chosen] as number)));
  return (1 - epsilon) / total + epsilon / logits.length;
}
