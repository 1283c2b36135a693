import { afterEach, expect, test, vi } from "vitest";
import { seededRandom } from "./rng";
import { MAX_MILLISECONDS, type Simulation, search } from "./search";

/** The hidden card is 0 or 1, and each move wins a point against one of them. */
function guessing(changes: Partial<Simulation<number>>): Simulation<number> {
  return {
    moves: ["zero", "one"],
    samples: 2000,
    draws: 0,
    tolerance: 0,
    determinize: (random) => +(random() < 0.5),
    likelihood: () => 1,
    rollout: (card, move) => ({ value: +(card === move), points: +(card === move) }),
    ...changes,
  };
}

afterEach(() => vi.restoreAllMocks());

test("samples are weighted by the likelihood of the plays", () => {
  const simulation = guessing({ draws: 3, likelihood: (card) => (card ? 0.9 : 0.1) });
  const [best] = search(simulation, seededRandom(1));
  expect(best?.move).toBe("one");
  expect(best?.value).toBeCloseTo(0.9, 1);
});

test("the deadline ends a search on a slow device, with the best move so far", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  function determinize() {
    now += 100;
    return 1;
  }
  expect(search(guessing({ determinize }), seededRandom(1))[0]?.move).toBe("one");
  expect(now).toBe(MAX_MILLISECONDS);
});
