import { useState } from "preact/hooks";
import type { PuzzleInfo, PuzzleResult } from "../api/types";
import type { GameId } from "../games/game";
import { hasMessage, t } from "../i18n";
import { Awaited } from "../page/Awaited";
import { navigate } from "../router";
import { Action } from "../table/Action";
import { SheetDialog } from "../table/SheetDialog";
import type { Voice } from "../table/voice";
import { IconButton, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { answerPuzzle, fetchPuzzle } from "./api";
import { Clues, MemoryDialog } from "./Memory";
import { nextPuzzle, saveSolved } from "./progress";
import { Study } from "./Study";
import { useExercise } from "./useExercise";

export function PuzzlePage({ game, which }: { game: GameId; which: string }) {
  const loaded = useLoaded(() => fetchPuzzle(game, which));
  return <Awaited loaded={loaded}>{(puzzle) => <Puzzle {...{ game, puzzle }} />}</Awaited>;
}

function standing(lead: number): string {
  if (lead === 0) return t("puzzle.level");
  return t(lead > 0 ? "puzzle.ahead" : "puzzle.behind", { count: Math.abs(lead) });
}

function explanation(result: PuzzleResult, voice: Voice): string {
  const { right, sure, lead, points, best } = result;
  const [ours, theirs] = voice.teams;
  const played = t("puzzle.played", { ours: points[ours], theirs: points[theirs] });
  if (!right) return `${played} ${t("puzzle.cost", { lead: standing(lead), count: sure - lead })}`;
  const [card = "", ...takes] = best.split(/[:+]/);
  const move = voice.signs(card) + (takes.length > 0 ? ` (${voice.signs(...takes)})` : "");
  const theme = `puzzle.theme.${result.theme}`;
  const why = hasMessage(theme) ? t(theme) : "";
  return `${t("puzzle.sure", { move, lead: standing(sure) })} ${why} ${played}`;
}

function Puzzle({ game, puzzle }: { game: GameId; puzzle: PuzzleInfo }) {
  const { number, count, grade } = puzzle;
  const title = t("puzzle.title", { number });
  useTitle(`${t(`game.${game}`)} · ${title}`);
  const exercise = useExercise<PuzzleResult>(puzzle.view);
  const { result, voice, frame, telling } = exercise;
  const [panel, setPanel] = useState<"memory" | "sheet" | null>(null);
  const [revealed, setRevealed] = useState(false);
  const close = () => setPanel(null);

  async function send(move: string) {
    const answer = await answerPuzzle(game, number, move);
    if (answer.right && !revealed) saveSolved(game, number);
    return answer;
  }
  function reveal(best: string) {
    setRevealed(true);
    exercise.answer(() => answerPuzzle(game, number, best));
  }
  const actions = result?.right ? (
    <>
      <Action onPress={() => navigate(`/puzzles/${game}/${nextPuzzle(game, number, count)}`)}>
        {t("puzzle.next")}
      </Action>
      <Action kind="side" onPress={() => setPanel("sheet")}>
        {t("puzzle.sheet")}
      </Action>
    </>
  ) : (
    <>
      <Action onPress={exercise.retry}>{t("common.retry")}</Action>
      <Action kind="side" onPress={result && (() => reveal(result.best))}>
        {t("puzzle.solution")}
      </Action>
    </>
  );
  return (
    <>
      <Study
        {...{ exercise, actions }}
        title={result?.right && revealed ? t("puzzle.solution") : title}
        right={result?.right && revealed ? undefined : result?.right}
        progress={<span class="teacher-grade">{t(`puzzle.${grade}`)}</span>}
        text={result ? explanation(result, voice) : t("puzzle.goal")}
        tools={
          <>
            <IconButton icon="info" label={t("puzzle.memory")} onClick={() => setPanel("memory")} />
            <IconButton icon="close" label={t("puzzle.all")} onClick={() => navigate("/puzzles")} />
          </>
        }
        onMove={(move = "") => exercise.answer(() => send(move))}
      >
        {!result && !telling && <Clues {...{ puzzle, voice }} />}
      </Study>
      {panel === "memory" && <MemoryDialog {...{ puzzle, voice }} onClose={close} />}
      {panel === "sheet" && (
        <SheetDialog view={frame.view} voice={voice} turn={null} onClose={close} />
      )}
    </>
  );
}
