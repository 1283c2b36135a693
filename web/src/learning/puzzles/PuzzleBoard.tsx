import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../board/ActionButton";
import { Announcer } from "../../board/Announcer";
import { SoundButton } from "../../board/SoundButton";
import { useAudioUnlock } from "../../board/sounds";
import { BOARDS } from "../../games/boards";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { useStore } from "../../lib/store";
import { SheetDialog } from "../../table/dialogs/SheetDialog";
import { Icon, IconButton, useTitle } from "../../ui";
import { learning } from "../sync/device";
import { byItem } from "../sync/results";
import type { Assignment } from "./assignment";
import { failureText, goalText, signed, successText } from "./explanations";
import { KnownCards, KnownCardsDialog } from "./KnownCards";
import { playLine, solution } from "./lines";
import { LineSwitch, SolutionText, StepButtons } from "./Solution";
import { streak, waitDays } from "./schedule";
import { themeName } from "./themes";
import { type Attempt, useAttempt } from "./useAttempt";
import "../exercise.css";
import "./puzzles.css";

interface PuzzleBoardProps {
  assignment: Assignment;
  onNext: () => void;
}

export function PuzzleBoard({ assignment, onNext }: PuzzleBoardProps) {
  const { game, puzzle } = assignment;
  const attempt = useAttempt(assignment);
  const { frame, view, labels, animating, study, line } = attempt;
  const [dialog, setDialog] = useState<"memory" | "sheet" | null>(null);
  const close = () => setDialog(null);
  const name =
    "entry" in assignment
      ? t("puzzle.title", { number: assignment.entry.number })
      : t("puzzle.own.title");
  useTitle(`${t(`game.${game}`)} · ${name}`);
  useAudioUnlock();
  const solved = study || animating ? null : attempt.solved;
  const basis = puzzle.goal === "best" ? "judged" : "proven";

  const next = <ActionButton onPress={onNext}>{t("puzzle.next")}</ActionButton>;
  const showSolution = (
    <ActionButton kind="side" onPress={attempt.openSolution}>
      {t("puzzle.solution")}
    </ActionButton>
  );
  let actions: ComponentChildren;
  if (study)
    actions = (
      <>
        <StepButtons {...{ attempt, study }} />
        {next}
      </>
    );
  else if (animating)
    actions = <ActionButton onPress={attempt.skip}>{t("learn.skip")}</ActionButton>;
  else if (solved)
    actions = (
      <>
        {next}
        {showSolution}
      </>
    );
  else if (solved === false) {
    actions = (
      <>
        <ActionButton onPress={attempt.retry}>{t("common.retry")}</ActionButton>
        {showSolution}
      </>
    );
  }

  let heading = name;
  if (study) {
    const total = (study.failed ?? study.solved).moves.length;
    heading = t(study.failed ? "puzzle.sideLine" : "puzzle.solutionAt", {
      step: study.step,
      total,
    });
  } else if (solved) heading = t(attempt.credit?.counted ? "puzzle.solvedNow" : "puzzle.finished");
  else if (solved === false) heading = t("learn.wrong");

  const panel = (
    <section class="instructions puzzle-panel" data-right={solved?.toString()} aria-label={name}>
      <header>
        {solved !== null && <Icon name={solved ? "check" : "alert"} />}
        <h2>{heading}</h2>
        <span class="puzzle-basis">{t(`puzzle.${basis}`)}</span>
        {"entry" in assignment && (
          <span class="instructions-grade">{t(`puzzle.${assignment.entry.grade}`)}</span>
        )}
      </header>
      {study ? (
        <SolutionText {...{ attempt, study, puzzle }} />
      ) : (
        <>
          <p role="status">
            {solved === null ? goalText(puzzle) : <Verdict {...{ assignment, attempt }} />}
          </p>
          {solved === null ? (
            <KnownCards brief view={attempt.known} labels={labels} />
          ) : (
            <CreditNote {...{ assignment, attempt }} />
          )}
        </>
      )}
    </section>
  );

  const { Board } = BOARDS[game];
  const isPlaying = !study && attempt.solved === null;
  const hasSheet = !isPlaying && frame.view.last_sheet !== null;
  const goesOn = isPlaying && !animating && line.decisions.length > 0;
  return (
    <div class="exercise">
      <Board
        {...{ view, labels, actions }}
        effects={frame.effects ?? {}}
        ready={isPlaying && !animating}
        status={goesOn ? t("puzzle.goOn") : undefined}
        question={study && <LineSwitch {...{ attempt, study }} />}
        chat={panel}
        onMove={attempt.move}
        tools={
          <>
            {isPlaying && (
              <IconButton icon="eye" label={t("puzzle.giveUp")} onClick={attempt.openSolution} />
            )}
            {study && <IconButton icon="again" label={t("common.retry")} onClick={attempt.retry} />}
            {!isPlaying && !study && <SoundButton />}
            {hasSheet ? (
              <IconButton
                icon="sheet"
                label={t("puzzle.sheet")}
                onClick={() => setDialog("sheet")}
              />
            ) : (
              <IconButton
                icon="info"
                label={t("puzzle.memory")}
                onClick={() => setDialog("memory")}
              />
            )}
            <IconButton icon="close" label={t("puzzle.all")} onClick={() => navigate("/puzzles")} />
          </>
        }
      />
      <Announcer frame={frame} sheetOpen={false} />
      {dialog === "memory" && (
        <KnownCardsDialog
          view={attempt.known}
          about={t(`puzzle.about.${"repeat" in assignment ? "own" : basis}`)}
          labels={labels}
          onClose={close}
        />
      )}
      {dialog === "sheet" && (
        <SheetDialog view={frame.view} labels={labels} turn={null} onClose={close} />
      )}
    </div>
  );
}

interface EndProps {
  assignment: Assignment;
  attempt: Attempt;
}

/** Why the line that has just ended works, or fails. */
function Verdict({ assignment: { game, puzzle }, attempt }: EndProps) {
  const { line, labels } = attempt;
  if (attempt.solved) {
    const failed = attempt.alternative(line, 0);
    return <>{failed && successText({ puzzle, solved: line, failed, labels })}</>;
  }
  const solved = playLine(game, puzzle, solution(puzzle, line.decisions));
  return <>{failureText({ puzzle, solved, failed: line, labels }, false)}</>;
}

/** What the try counted for. */
function CreditNote({ assignment, attempt: { credit, solved } }: EndProps) {
  const { results } = useStore(learning);
  const notes: string[] = [];
  if (!credit?.counted) notes.push(t("puzzle.notFirst"));
  else if (credit.rating) {
    const { now, change, provisional } = credit.rating;
    const rating = provisional ? `\u2066${now}?\u2069` : now;
    notes.push(t("puzzle.newRating", { rating, change: signed(change) }));
  }
  if ("repeat" in assignment && credit?.counted) {
    const count = waitDays(solved ? assignment.repeat.successes + 1 : 0);
    notes.push(count ? t("puzzle.own.again", { count }) : t("puzzle.own.learnt"));
  }
  if ("entry" in assignment && solved) {
    const { game, day, entry } = assignment;
    if (day === undefined) notes.push(...entry.themes.slice(0, 2).map(themeName));
    else notes.push(t("puzzle.streak", { count: streak(byItem(results, game, "daily"), day) }));
  }
  return <p class="puzzle-standing">{notes.join(" · ")}</p>;
}
