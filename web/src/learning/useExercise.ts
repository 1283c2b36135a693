import { useEffect, useMemo, useState } from "preact/hooks";
import type { SeatInfo, View } from "../api/types";
import { durationScale } from "../board/animation/speed";
import type { Frame } from "../board/board";
import { TableLabels } from "../board/labels";
import { sideOf } from "../board/seating";
import { BOARDS } from "../games/boards";
import { t } from "../i18n";
import { useSettings } from "../settings/settings";
import type { Attempt } from "./lessons";

/** An extra pause between moves, so that a learner can follow each. */
const PAUSE_MS = 350;

const PICTURES = { bottom: "cap", left: "kerchief", top: "chechia", right: "jasmine" } as const;

/** The other seats have no players, so they are named by position. */
export function seats(view: View): SeatInfo[] {
  const players = view.hand_sizes.length;
  return view.hand_sizes.map((_, seat) => {
    const side = sideOf(seat, view.seat, players, view.game === "stovkahra");
    const across = players === 2 ? "opponent" : "partner";
    return {
      kind: "person",
      name: t(`learn.seat.${side === "left" || side === "right" ? side : across}`),
      picture: PICTURES[side],
      profile: null,
      bot: null,
      program: false,
      host: false,
      ready: true,
      offline: false,
      away: false,
      stand_in: false,
      wants_pause: false,
      blocked: false,
      weaker_moves: 0,
      challenge: null,
    };
  });
}

/** The frames from `start` to at most the end of the deal. No frame gives the learner a turn. */
export function answerFrames(start: View, views: View[], labels: TableLabels): Frame[] {
  const { framesFor } = BOARDS[start.game];
  const frames = views.flatMap((after, index) =>
    framesFor(views[index - 1] ?? start, after, labels).map((frame, at, all) => ({
      ...frame,
      view: { ...frame.view, to_move: null },
      hold: frame.hold + (at === all.length - 1 ? PAUSE_MS : 0),
    })),
  );
  const end = frames.findIndex((frame) => frame.sheet);
  return end < 0 ? frames : frames.slice(0, end + 1);
}

interface Answered {
  start: View;
  result: Attempt;
  frames: Frame[];
}

/** The state of an exercise: a position, the learner's answer, and the animation of its result. */
export function useExercise(start: View) {
  const { suits } = useSettings();
  const seating = { seat: start.seat, seats: seats(start), running_score: true };
  const labels = new TableLabels(start.game, suits[start.game], seating);
  const opening = useMemo<Frame>(() => ({ view: start, hold: 0 }), [start]);
  const [latest, setAnswered] = useState<Answered | null>(null);
  const answered = latest?.start === start ? latest : null;

  const animating = answered !== null && answered.frames.length > 1;
  useEffect(() => {
    if (!animating) return;
    const next = () => setAnswered({ ...answered, frames: answered.frames.slice(1) });
    const timer = setTimeout(next, (answered.frames[0]?.hold ?? 0) * durationScale());
    return () => clearTimeout(timer);
  }, [answered, animating]);

  function answer(result: Attempt) {
    setAnswered({ start, result, frames: answerFrames(start, result.views, labels) });
  }

  return {
    labels,
    frame: answered?.frames[0] ?? opening,
    animating,
    /** Null until the answer's animation has finished. */
    result: answered && !animating ? answered.result : null,
    answer,
    skip: () => answered && setAnswered({ ...answered, frames: answered.frames.slice(-1) }),
    retry: () => setAnswered(null),
  };
}

export type Exercise = Omit<ReturnType<typeof useExercise>, "answer">;
