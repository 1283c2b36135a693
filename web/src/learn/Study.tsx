import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Action } from "../table/Action";
import { Announcer } from "../table/Announcer";
import { BOARDS } from "../table/boards";
import { wakeSound } from "../table/sounds";
import { Icon } from "../ui";
import type { Exercise } from "./useExercise";
import "./study.css";

interface StudyProps {
  exercise: Exercise;
  title: string;
  /** Stands beside the title. */
  progress: ComponentChildren;
  /** Whether the answer was right, once it has been played out. */
  right: boolean | undefined;
  text: ComponentChildren;
  /** Under the text. */
  children?: ComponentChildren;
  tools: ComponentChildren;
  /** The buttons that follow an answer. */
  actions: ComponentChildren;
  onMove: (...moves: string[]) => void;
}

/** The real board, with the teacher's words in the place that a table makes for its chat. */
export function Study({ exercise, right, tools, onMove, ...parts }: StudyProps) {
  const { frame, voice, telling, result } = exercise;
  const { Board } = BOARDS[frame.view.game];
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);
  const skip = <Action onPress={exercise.skip}>{t("learn.skip")}</Action>;
  const teacher = (
    <section class="teacher" data-right={right?.toString()} aria-label={parts.title}>
      <header>
        {right !== undefined && <Icon name={right ? "check" : "alert"} />}
        <h2>{right === undefined ? parts.title : t(right ? "learn.right" : "learn.wrong")}</h2>
        {parts.progress}
      </header>
      <p role="status">{parts.text}</p>
      {parts.children}
    </section>
  );
  return (
    <div class="study">
      <Board
        view={frame.view}
        beat={frame.beat ?? {}}
        ready={!telling && !result}
        actions={telling ? skip : result ? parts.actions : undefined}
        chat={teacher}
        {...{ voice, tools, onMove }}
      />
      <Announcer frame={frame} reading={false} />
    </div>
  );
}
