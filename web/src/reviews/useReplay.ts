import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay, ReplayStep } from "../api/types";
import { durationScale } from "../board/animation/speed";
import type { Frame } from "../board/board";
import type { TableLabels } from "../board/labels";
import { cardsOf } from "../coach/labels";
import { BOARDS } from "../games/boards";
import { sleep } from "../lib/time";
import { fetchReplay } from "./api";
import type { Cursor } from "./cursor";

interface Snapshot {
  /** The position shown or, while `animating`, the one whose move is being animated. */
  at: number;
  animating: boolean;
  step: ReplayStep;
  frame: Frame;
  hands: string[][];
}

/** The hands during a move's animation. Those of the next deal stay face down. */
function handsDuring({ view }: Frame, before: ReplayStep): string[][] {
  const [card] = cardsOf(before.move ?? "");
  return before.hands.map((hand, seat) => {
    const left = hand.filter((held) => held !== card);
    return left.length === view.hand_sizes[seat] ? left : [];
  });
}

/** What to draw for the cursor. One move forward is animated; any other change is immediate. */
export function useReplay(
  id: string,
  starts: number[],
  { move, seat }: Cursor,
  labels: TableLabels,
) {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const deals = useRef(new Map<string, Promise<Replay>>()).current;
  const last = useRef<{ move: number; seat: number } | null>(null);

  async function stepAt(position: number): Promise<ReplayStep> {
    const deal = starts.findLastIndex((start) => start <= position) + 1;
    const key = `${seat}/${deal}`;
    const replay = deals.get(key) ?? fetchReplay(id, deal, seat);
    deals.set(key, replay);
    replay.catch(() => deals.delete(key));
    const step = (await replay).steps[position - (starts[deal - 1] ?? 0)];
    if (!step) throw new RangeError(`The replay has no move ${position}`);
    return step;
  }

  useEffect(() => {
    let active = true;
    const forward = last.current?.seat === seat && last.current.move === move - 1;
    last.current = { move, seat };
    async function show() {
      const step = await stepAt(move);
      let final: Frame = { view: step.view, hold: 0 };
      if (forward) {
        const before = await stepAt(move - 1);
        const frames = BOARDS[step.view.game].framesFor(before.view, step.view, labels);
        final = frames.pop() ?? final;
        for (const frame of frames) {
          if (!active) return;
          const hands = handsDuring(frame, before);
          setSnapshot({ at: move - 1, animating: true, step: before, frame, hands });
          await sleep(frame.hold * durationScale());
        }
      }
      if (active)
        setSnapshot({ at: move, animating: false, step, frame: final, hands: step.hands });
    }
    setError(undefined);
    show().catch((failure: unknown) => active && setError(failure));
    return () => {
      active = false;
    };
  }, [move, seat, attempt]);

  return { snapshot, error, retry: () => setAttempt(attempt + 1) };
}
