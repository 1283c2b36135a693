import type { JudgedMove } from "../../api/types";

/** A pass through a seat's mistakes. Each comes again until a better move is found. */
export interface Practice {
  /** Indexes of the match's moves. The first is being asked. */
  queue: readonly number[];
  total: number;
  /** Those at which a wrong move was tried, or the answer shown. */
  missed: readonly number[];
  outcome: { kind: "wrong" | "found"; move: string } | { kind: "shown" } | null;
}

export function begin(mistakes: readonly number[]): Practice {
  return { queue: mistakes, total: mistakes.length, missed: [], outcome: null };
}

function miss(practice: Practice, outcome: Practice["outcome"]): Practice {
  const missed = [...new Set([...practice.missed, ...practice.queue.slice(0, 1)])];
  return { ...practice, missed, outcome };
}

/** Any move will do that the coach does not fault, and that loses less than the one played. */
export function answer(practice: Practice, judged: JudgedMove, move: string): Practice {
  const option = judged.options.find((each) => each.move === move);
  if (!option?.sound || option.loss >= judged.loss) return miss(practice, { kind: "wrong", move });
  return { ...practice, outcome: { kind: "found", move } };
}

export function reveal(practice: Practice): Practice {
  return miss(practice, { kind: "shown" });
}

export function advance(practice: Practice): Practice {
  const { queue, outcome } = practice;
  const again = outcome?.kind === "found" ? [] : queue.slice(0, 1);
  return { ...practice, queue: [...queue.slice(1), ...again], outcome: null };
}
