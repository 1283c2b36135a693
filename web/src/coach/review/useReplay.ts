import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay, ReplayStep } from "../../api/types";
import type { Frame } from "../../table/board";
import { BOARDS } from "../../table/boards";
import { sleep } from "../../table/moves";
import { tempo } from "../../table/tempo";
import type { Voice } from "../../table/voice";
import { fetchReplay } from "../api";
import { cardsOf } from "../words";
import type { Place } from "./place";

interface Picture {
  /** The position on show or, while `telling`, the one whose move is being told. */
  at: number;
  telling: boolean;
  step: ReplayStep;
  frame: Frame;
  hands: string[][];
}

/** The hands in the middle of a move. Those of a deal that is not yet on show stay face down. */
function handsDuring({ view }: Frame, before: ReplayStep): string[][] {
  const [card] = cardsOf(before.move ?? "");
  return before.hands.map((hand, seat) => {
    const left = hand.filter((held) => held !== card);
    return left.length === view.hand_sizes[seat] ? left : [];
  });
}

/** The picture for `place`. One move forward is told as at a table; any other change is a jump. */
export function useReplay(id: string, starts: number[], { move, seat }: Place, voice: Voice) {
  const [picture, setPicture] = useState<Picture | null>(null);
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
    let wanted = true;
    const forward = last.current?.seat === seat && last.current.move === move - 1;
    last.current = { move, seat };
    async function show() {
      const step = await stepAt(move);
      let final: Frame = { view: step.view, hold: 0 };
      if (forward) {
        const before = await stepAt(move - 1);
        const frames = BOARDS[step.view.game].script(before.view, step.view, voice);
        final = frames.pop() ?? final;
        for (const frame of frames) {
          if (!wanted) return;
          const hands = handsDuring(frame, before);
          setPicture({ at: move - 1, telling: true, step: before, frame, hands });
          await sleep(frame.hold * tempo());
        }
      }
      if (wanted) setPicture({ at: move, telling: false, step, frame: final, hands: step.hands });
    }
    setError(undefined);
    show().catch((failure: unknown) => wanted && setError(failure));
    return () => {
      wanted = false;
    };
  }, [move, seat, attempt]);

  return { picture, error, retry: () => setAttempt(attempt + 1) };
}
