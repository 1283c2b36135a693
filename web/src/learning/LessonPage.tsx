import { useEffect, useMemo, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { ActionButton } from "../board/ActionButton";
import type { TableLabels } from "../board/labels";
import type { Game } from "../games/game";
import { hasMessage, t } from "../i18n";
import { navigate } from "../lib/navigation";
import { useAsync } from "../lib/useAsync";
import { startMatch } from "../lobby/create/startMatch";
import { AsyncPage } from "../page/AsyncPage";
import { SheetDialog } from "../table/dialogs/SheetDialog";
import { IconButton, toast, useTitle } from "../ui";
import { ExerciseBoard } from "./ExerciseBoard";
import { type Attempt, attempt, LESSONS, openingView, type Step } from "./lessons";
import { saveStepsDone, stepsDone } from "./progress";
import { syncedLearning } from "./sync/sync";
import { useExercise } from "./useExercise";

export function LessonPage({ game }: { game: Game }) {
  useTitle(t("learn.lesson", { game: t(`game.${game.id}`) }));
  // Another device may have gone further.
  const loaded = useAsync(syncedLearning);
  return (
    <AsyncPage local loaded={loaded}>
      {() => <Steps game={game} />}
    </AsyncPage>
  );
}

/** A step's own message, or else the lesson's shared one. A placeholder such as 7D is a card. */
function stepText(labels: TableLabels, step: string, part: string): string {
  const key = [`learn.${labels.game}.${step}.${part}`, `learn.${labels.game}.${part}`].find(
    hasMessage,
  );
  return key ? t(key).replace(/\{(\w[CDHS])\}/g, (_, card) => labels.shortCards(card)) : "";
}

function Steps({ game }: { game: Game }) {
  const steps = LESSONS[game.id];
  const [done, setDone] = useState(() => stepsDone(game.id, steps.length));
  const [at, setAt] = useState(done % steps.length);
  const [sheetRead, setSheetRead] = useState<Attempt | null>(null);
  const [introRead, setIntroRead] = useState(false);
  const step = steps[at] as Step;
  const exercise = useExercise(useMemo(() => openingView(game.id, step), [game, step]));
  const { result, labels, frame } = exercise;
  const right = result ? result.verdict === "right" : undefined;
  useEffect(() => {
    if (!right || at < done) return;
    setDone(at + 1);
    saveStepsDone(game.id, at + 1);
  }, [right, at, done, game]);

  function go(to: number) {
    exercise.retry();
    setIntroRead(false);
    setAt(to);
  }
  const nextButton =
    at + 1 < steps.length ? (
      <ActionButton onPress={() => go(at + 1)}>{t("learn.next")}</ActionButton>
    ) : (
      <PlayBeginner game={game} />
    );
  const intro = introRead ? "" : stepText(labels, step.name, "intro");
  const place = t("learn.step", { number: at + 1, total: steps.length });
  return (
    <>
      <ExerciseBoard
        {...{ exercise, right }}
        intro={Boolean(intro)}
        title={stepText(labels, step.name, intro ? "introTitle" : "title")}
        text={intro || stepText(labels, step.name, result?.verdict ?? "task")}
        progress={
          <span class="instructions-steps" role="img" aria-label={place} title={place}>
            {steps.map(({ name }, index) => (
              <i key={name} data-done={index < done} data-here={index === at} />
            ))}
          </span>
        }
        tools={
          <>
            <IconButton
              icon="back"
              label={t("learn.previous")}
              disabled={at === 0}
              onClick={() => go(at - 1)}
            />
            <IconButton icon="close" label={t("learn.leave")} onClick={() => navigate("/learn")} />
          </>
        }
        actions={
          intro ? (
            <ActionButton onPress={() => setIntroRead(true)}>{t("table.continue")}</ActionButton>
          ) : right ? (
            nextButton
          ) : (
            <ActionButton onPress={exercise.retry}>{t("common.retry")}</ActionButton>
          )
        }
        onMove={(...moves) => exercise.answer(attempt(game.id, step, moves))}
      />
      {right && frame.sheet && sheetRead !== result && (
        <SheetDialog
          view={frame.view}
          labels={labels}
          turn={null}
          onClose={() => setSheetRead(result)}
        />
      )}
    </>
  );
}

/** Starts a match against Beginner with the default rules, ignoring the saved setup. */
function PlayBeginner({ game }: { game: Game }) {
  const [busy, setBusy] = useState(false);
  async function play() {
    setBusy(true);
    const rules = game.parseRules({});
    const setup = { rules, bot: "beginner", partner: undefined, runningScore: true };
    try {
      navigate(await startMatch(game, setup));
    } catch (error) {
      toast(errorText(error));
      setBusy(false);
    }
  }
  return (
    <ActionButton kind="celebration" onPress={!busy && play}>
      {t("learn.play")}
    </ActionButton>
  );
}
