import type { ComponentChildren } from "preact";
import { ActionButton } from "../board/ActionButton";
import { Announcer } from "../board/Announcer";
import { SoundButton } from "../board/SoundButton";
import { useAudioUnlock } from "../board/sounds";
import { BOARDS } from "../games/boards";
import { t } from "../i18n";
import { Icon } from "../ui";
import type { Exercise } from "./useExercise";
import "./exercise.css";

interface ExerciseBoardProps {
  exercise: Exercise;
  /** The text explains the table, and no card may be played yet. */
  intro?: boolean;
  title: string;
  /** Shown beside the title. */
  progress: ComponentChildren;
  /** Whether the answer was right, once its animation has finished. */
  right: boolean | undefined;
  text: ComponentChildren;
  /** Under the text. */
  children?: ComponentChildren;
  tools: ComponentChildren;
  /** The buttons that follow an answer or an introduction. */
  actions: ComponentChildren;
  onMove: (...moves: string[]) => void;
}

/** The game's board, with a panel of instructions in the chat's grid area. */
export function ExerciseBoard({
  exercise,
  intro,
  right,
  tools,
  onMove,
  ...parts
}: ExerciseBoardProps) {
  const { frame, labels, animating, result } = exercise;
  const { Board } = BOARDS[frame.view.game];
  useAudioUnlock();
  const skip = <ActionButton onPress={exercise.skip}>{t("learn.skip")}</ActionButton>;
  const instructions = (
    <section class="instructions" data-right={right?.toString()} aria-label={parts.title}>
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
    <div class="exercise" data-intro={intro || undefined}>
      <Board
        view={frame.view}
        effects={frame.effects ?? {}}
        ready={!animating && !result && !intro}
        actions={animating ? skip : result || intro ? parts.actions : undefined}
        chat={instructions}
        tools={
          <>
            <SoundButton />
            {tools}
          </>
        }
        {...{ labels, onMove }}
      />
      <Announcer frame={frame} sheetOpen={false} />
    </div>
  );
}
