import { useEffect, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { fetchClub } from "../api/club";
import type { Lesson, LessonResult, LessonStep } from "../api/types";
import { createTable } from "../fair";
import type { Game } from "../games/game";
import { tableAgainstComputer } from "../home/setup";
import { hasMessage, t } from "../i18n";
import { Awaited } from "../page/Awaited";
import { navigate } from "../router";
import { Action } from "../table/Action";
import { SheetDialog } from "../table/SheetDialog";
import type { Voice } from "../table/voice";
import { IconButton, toast, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { fetchLesson, tryStep } from "./api";
import { saveStepsDone, stepsDone } from "./progress";
import { Study } from "./Study";
import { useExercise } from "./useExercise";

export function LessonPage({ game }: { game: Game }) {
  useTitle(t("learn.lesson", { game: t(`game.${game.id}`) }));
  const loaded = useLoaded(() => fetchLesson(game.id));
  return <Awaited loaded={loaded}>{(lesson) => <Steps {...{ game, lesson }} />}</Awaited>;
}

/** A step's own message, or one that the lesson's steps share. A slot such as {7D} is a card. */
function words(voice: Voice, step: string, part: string): string {
  const key = [`learn.${voice.game}.${step}.${part}`, `learn.${voice.game}.${part}`].find(
    hasMessage,
  );
  return key ? t(key).replace(/\{(\w[CDHS])\}/g, (_, card) => voice.signs(card)) : "";
}

function Steps({ game, lesson: { steps } }: { game: Game; lesson: Lesson }) {
  const [done, setDone] = useState(() => stepsDone(game.id, steps.length));
  const [at, setAt] = useState(done % steps.length);
  const [sheetRead, setSheetRead] = useState<LessonResult | null>(null);
  const step = steps[at] as LessonStep;
  const exercise = useExercise<LessonResult>(step.view);
  const { result, voice, frame } = exercise;
  const right = result ? result.verdict === "right" : undefined;
  useEffect(() => {
    if (!right || at < done) return;
    setDone(at + 1);
    saveStepsDone(game.id, at + 1);
  }, [right, at, done, game]);

  function go(to: number) {
    exercise.retry();
    setAt(to);
  }
  const onward =
    at + 1 < steps.length ? (
      <Action onPress={() => go(at + 1)}>{t("learn.next")}</Action>
    ) : (
      <PlayBeginner game={game} />
    );
  const place = t("learn.step", { number: at + 1, total: steps.length });
  return (
    <>
      <Study
        {...{ exercise, right }}
        title={words(voice, step.name, "title")}
        text={words(voice, step.name, result?.verdict ?? "task")}
        progress={
          <span class="teacher-steps" role="img" aria-label={place} title={place}>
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
        actions={right ? onward : <Action onPress={exercise.retry}>{t("common.retry")}</Action>}
        onMove={(...moves) => exercise.answer(() => tryStep(game.id, step.name, moves))}
      />
      {right && frame.sheet && sheetRead !== result && (
        <SheetDialog
          view={frame.view}
          voice={voice}
          turn={null}
          onClose={() => setSheetRead(result)}
        />
      )}
    </>
  );
}

/** A first match, by the rules that were just taught, whatever the home page is set to. */
function PlayBeginner({ game }: { game: Game }) {
  const [busy, setBusy] = useState(false);
  async function play() {
    setBusy(true);
    const rules = game.parseRules({});
    const setup = { rules, bot: "beginner", partner: undefined, runningScore: true };
    try {
      const table = await createTable(tableAgainstComputer(game, setup, await fetchClub()));
      navigate(`/t/${table.id}`);
    } catch (error) {
      toast(errorText(error));
      setBusy(false);
    }
  }
  return (
    <Action kind="feat" onPress={!busy && play}>
      {t("learn.play")}
    </Action>
  );
}
