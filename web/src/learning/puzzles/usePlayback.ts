import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { durationScale } from "../../board/animation/speed";
import type { Frame } from "../../board/board";
import type { TableLabels } from "../../board/labels";
import { answerFrames } from "../useExercise";

/** Shows a line's position after so many moves, and animates the moves that lead to it. */
export function usePlayback(start: View, labels: TableLabels) {
  const [frames, setFrames] = useState<Frame[]>([{ view: start, hold: 0 }]);
  const frame = frames[0] as Frame;
  useEffect(() => {
    if (frames.length === 1) return;
    const timer = setTimeout(() => setFrames(frames.slice(1)), frame.hold * durationScale());
    return () => clearTimeout(timer);
  }, [frames, frame]);

  /** Without `from`, it jumps. */
  function show(views: View[], to: number, from?: number) {
    const first = from ?? Math.max(0, to - 1);
    const all = answerFrames(views[first] as View, views.slice(first + 1, to + 1), labels);
    const last = all.at(-1) ?? { view: { ...(views[to] as View), to_move: null }, hold: 0 };
    setFrames(from === undefined || all.length === 0 ? [{ view: last.view, hold: 0 }] : all);
  }

  return { frame, animating: frames.length > 1, show, skip: () => setFrames(frames.slice(-1)) };
}
