import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay, ReplayStep } from "../api/types";
import { durationScale } from "../board/animation/speed";
import type { Frame } from "../board/board";
import type { TableLabels } from "../board/labels";
import { cardsOf } from "../coach/labels";
import { BOARDS } from "../games/boards";
import { sleep } from "../lib/time";
import { withoutUnusedDeal } from "../tournaments/table/unusedDeal";
import { fetchLine, fetchReplay } from "./api";
import type { Cursor } from "./cursor";

export interface Snapshot {
  /** The position shown or, while `animating`, the one whose move is being animated. */
  at: number;
  line: readonly string[];
  animating: boolean;
  step: ReplayStep;
  frame: Frame;
  hands: string[][];
}

interface Outline {
  id: string;
  starts: number[];
  /** The move after which a limit ended the match, if one did. */
  limit: number | null;
}

/** The hands during a move's animation. Those of the next deal stay face down. */
function handsDuring({ view }: Frame, before: ReplayStep, move: string): string[][] {
  const [card] = cardsOf(move);
  return before.hands.map((hand, seat) => {
    const left = hand.filter((held) => held !== card);
    return left.length === view.hand_sizes[seat] ? left : [];
  });
}

/** The cursor one move earlier. */
function previous(cursor: Cursor): Cursor {
  const { move, line } = cursor;
  return line.length > 0 ? { ...cursor, line: line.slice(0, -1) } : { ...cursor, move: move - 1 };
}

function keyOf({ seat, move, line }: Cursor): string {
  return `${seat}/${move}/${line}`;
}

function cached<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>) {
  const found = cache.get(key) ?? load();
  cache.set(key, found);
  found.catch(() => cache.delete(key));
  return found;
}

/** What to draw for the cursor. One move forward is animated; any other change is immediate. */
export function useReplay({ id, starts, limit }: Outline, cursor: Cursor, labels: TableLabels) {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const deals = useRef(new Map<string, Promise<Replay>>()).current;
  const lines = useRef(new Map<string, Promise<ReplayStep>>()).current;
  const last = useRef("");
  const key = keyOf(cursor);

  async function stepAt(place: Cursor): Promise<ReplayStep> {
    const { move, line, seat } = place;
    if (line.length > 0) return cached(lines, keyOf(place), () => fetchLine(id, place));
    const deal = starts.findLastIndex((start) => start <= move) + 1;
    const replay = await cached(deals, `${seat}/${deal}`, () => fetchReplay(id, deal, seat));
    const step = replay.steps[move - (starts[deal - 1] ?? 0)];
    if (!step) throw new RangeError(`The replay has no move ${move}`);
    return step;
  }

  /** The rules deal again at once, but nobody plays that deal after a line or a match's limit. */
  async function withoutNextDeal(step: ReplayStep): Promise<ReplayStep> {
    const start = await stepAt({ ...cursor, line: [] });
    const ended =
      cursor.line.length > 0
        ? step.view.deal_number !== start.view.deal_number
        : cursor.move === limit;
    const view = ended && withoutUnusedDeal(step.view);
    return view ? { view, hands: step.hands.map(() => []), move: null, legal_moves: [] } : step;
  }

  useEffect(() => {
    let active = true;
    const from = previous(cursor);
    const forward = last.current === keyOf(from);
    last.current = key;
    async function show() {
      const dealt = await stepAt(cursor);
      const step = await withoutNextDeal(dealt);
      let final: Frame = { view: step.view, hold: 0 };
      if (forward) {
        const before = await stepAt(from);
        const move = cursor.line.at(-1) ?? before.move ?? "";
        const frames = BOARDS[step.view.game].framesFor(before.view, dealt.view, labels);
        final = { ...frames.pop(), ...final };
        for (const frame of frames) {
          if (!active) return;
          const hands = handsDuring(frame, before, move);
          const { move: at, line } = from;
          setSnapshot({ at, line, animating: true, step: before, frame, hands });
          await sleep(frame.hold * durationScale());
        }
      }
      const { move: at, line } = cursor;
      if (active)
        setSnapshot({ at, line, animating: false, step, frame: final, hands: step.hands });
    }
    setError(undefined);
    show().catch((failure: unknown) => active && setError(failure));
    return () => {
      active = false;
    };
  }, [key, attempt]);

  const idle =
    snapshot?.animating === false &&
    snapshot.step.view.seat === cursor.seat &&
    keyOf({ ...cursor, move: snapshot.at, line: snapshot.line }) === key;
  return { snapshot, idle, error, retry: () => setAttempt(attempt + 1) };
}
