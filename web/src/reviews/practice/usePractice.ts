import { useState } from "preact/hooks";
import type { Review } from "../../api/types";
import { advance, answer, begin, type Practice, reveal } from "./practice";

/** "Learn from your mistakes": its state, and what the board is to show for it. */
export function usePractice(review: Review | null) {
  const [state, setState] = useState<Practice | null>(null);
  const at = state?.queue[0];
  const judged = at === undefined ? undefined : review?.moves[at];
  const outcome = state?.outcome;
  return {
    state,
    judged,
    place:
      at === undefined ? null : { move: at, line: outcome?.kind === "found" ? [outcome.move] : [] },
    marked: outcome?.kind === "shown" ? judged?.best : undefined,
    /** Whether a move is being waited for. */
    isOpen: judged !== undefined && (!outcome || outcome.kind === "wrong"),
    start: (mistakes: readonly number[]) => setState(begin(mistakes)),
    answer: (move: string) => setState(state && judged ? answer(state, judged, move) : state),
    reveal: () => setState(state && reveal(state)),
    next: () => setState(state && advance(state)),
    stop: () => setState(null),
  };
}
