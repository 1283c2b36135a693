import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";
import type { SeatInfo, View } from "../api/types";
import { t } from "../i18n";
import { useSettings } from "../settings/settings";
import type { Frame } from "../table/board";
import { BOARDS } from "../table/boards";
import { sideOf } from "../table/seating";
import { tempo } from "../table/tempo";
import { Voice } from "../table/voice";
import { toast } from "../ui";

/** Between one player's move and the next, since a learner must follow each. */
const PAUSE_MS = 350;

/** Nobody sits in the other seats, so they go by their places. */
function seats(view: View): SeatInfo[] {
  const players = view.hand_sizes.length;
  return view.hand_sizes.map((_, seat) => {
    const side = sideOf(seat, view.seat, players, view.game === "stovkahra");
    const across = players === 2 ? "opponent" : "partner";
    return {
      kind: "person",
      name: t(`learn.seat.${side === "left" || side === "right" ? side : across}`),
      bot: null,
      program: false,
      host: false,
      ready: true,
      offline: false,
      away: false,
      stand_in: false,
      wants_pause: false,
      blocked: false,
    };
  });
}

/** The moves from `start`, up to the end of the deal. The learner has no turn in any of them. */
function tell(start: View, views: View[], voice: Voice): Frame[] {
  const { script } = BOARDS[start.game];
  const frames = views.flatMap((after, index) =>
    script(views[index - 1] ?? start, after, voice).map((frame, at, all) => ({
      ...frame,
      view: { ...frame.view, to_move: null },
      hold: frame.hold + (at === all.length - 1 ? PAUSE_MS : 0),
    })),
  );
  const end = frames.findIndex((frame) => frame.sheet);
  return end < 0 ? frames : frames.slice(0, end + 1);
}

interface Told<R> {
  start: View;
  result: R;
  frames: Frame[];
}

/** One position, an answer to it, and the telling of what follows. */
export function useExercise<R extends { views: View[] }>(start: View) {
  const { suits } = useSettings();
  const seating = { seat: start.seat, seats: seats(start), running_score: true };
  const voice = new Voice(start.game, suits[start.game], seating);
  const opening = useMemo<Frame>(() => ({ view: start, hold: 0 }), [start]);
  const [latest, setTold] = useState<Told<R> | null>(null);
  const told = latest?.start === start ? latest : null;
  // State changes only at the next render, which a second tap can beat.
  const asking = useRef(false);

  const telling = told !== null && told.frames.length > 1;
  useEffect(() => {
    if (!telling) return;
    const next = () => setTold({ ...told, frames: told.frames.slice(1) });
    const timer = setTimeout(next, (told.frames[0]?.hold ?? 0) * tempo());
    return () => clearTimeout(timer);
  }, [told, telling]);

  async function answer(ask: () => Promise<R>) {
    if (asking.current) return;
    asking.current = true;
    try {
      const result = await ask();
      setTold({ start, result, frames: tell(start, result.views, voice) });
    } catch (error) {
      toast(errorText(error));
    }
    asking.current = false;
  }

  return {
    voice,
    frame: told?.frames[0] ?? opening,
    telling,
    /** Null until all that follows the answer has been shown. */
    result: told && !telling ? told.result : null,
    answer,
    skip: () => told && setTold({ ...told, frames: told.frames.slice(-1) }),
    retry: () => setTold(null),
  };
}

export type Exercise = Omit<ReturnType<typeof useExercise>, "answer">;
