import { useState } from "preact/hooks";
import type { GameId } from "../api/games";
import type { PuzzleInfo, PuzzleResult } from "../api/types";
import { ActionButton } from "../board/ActionButton";
import type { TableLabels } from "../board/labels";
import { hasMessage, t } from "../i18n";
import { navigate } from "../lib/navigation";
import { useAsync } from "../lib/useAsync";
import { AsyncPage } from "../page/AsyncPage";
import { SheetDialog } from "../table/dialogs/SheetDialog";
import { IconButton, useTitle } from "../ui";
import { answerPuzzle, fetchPuzzle } from "./api";
import { ExerciseBoard } from "./ExerciseBoard";
import { KnownCards, KnownCardsDialog } from "./KnownCards";
import { nextPuzzle, saveSolved } from "./progress";
import { useExercise } from "./useExercise";

export function PuzzlePage({ game, which }: { game: GameId; which: string }) {
  const loaded = useAsync(() => fetchPuzzle(game, which));
  return <AsyncPage loaded={loaded}>{(puzzle) => <Puzzle {...{ game, puzzle }} />}</AsyncPage>;
}

function leadText(lead: number): string {
  if (lead === 0) return t("puzzle.level");
  return t(lead > 0 ? "puzzle.ahead" : "puzzle.behind", { count: Math.abs(lead) });
}

function explanation(result: PuzzleResult, labels: TableLabels): string {
  const { right, sure, lead, points, best } = result;
  const [ours, theirs] = labels.teams;
  const played = t("puzzle.played", { ours: points[ours], theirs: points[theirs] });
  if (!right) return `${played} ${t("puzzle.cost", { lead: leadText(lead), count: sure - lead })}`;
  const [card = "", ...takes] = best.split(/[:+]/);
  const move =
    labels.shortCards(card) + (takes.length > 0 ? ` (${labels.shortCards(...takes)})` : "");
  const theme = `puzzle.theme.${result.theme}`;
  const why = hasMessage(theme) ? t(theme) : "";
  return `${t("puzzle.sure", { move, lead: leadText(sure) })} ${why} ${played}`;
}

function Puzzle({ game, puzzle }: { game: GameId; puzzle: PuzzleInfo }) {
  const { number, count, grade } = puzzle;
  const title = t("puzzle.title", { number });
  useTitle(`${t(`game.${game}`)} · ${title}`);
  const exercise = useExercise<PuzzleResult>(puzzle.view);
  const { result, labels, frame, animating } = exercise;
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
      <ActionButton onPress={() => navigate(`/puzzles/${game}/${nextPuzzle(game, number, count)}`)}>
        {t("puzzle.next")}
      </ActionButton>
      <ActionButton kind="side" onPress={() => setPanel("sheet")}>
        {t("puzzle.sheet")}
      </ActionButton>
    </>
  ) : (
    <>
      <ActionButton onPress={exercise.retry}>{t("common.retry")}</ActionButton>
      <ActionButton kind="side" onPress={result && (() => reveal(result.best))}>
        {t("puzzle.solution")}
      </ActionButton>
    </>
  );
  return (
    <>
      <ExerciseBoard
        {...{ exercise, actions }}
        title={result?.right && revealed ? t("puzzle.solution") : title}
        right={result?.right && revealed ? undefined : result?.right}
        progress={<span class="instructions-grade">{t(`puzzle.${grade}`)}</span>}
        text={result ? explanation(result, labels) : t("puzzle.goal")}
        tools={
          <>
            <IconButton icon="info" label={t("puzzle.memory")} onClick={() => setPanel("memory")} />
            <IconButton icon="close" label={t("puzzle.all")} onClick={() => navigate("/puzzles")} />
          </>
        }
        onMove={(move = "") => exercise.answer(() => send(move))}
      >
        {!result && !animating && <KnownCards {...{ puzzle, labels }} />}
      </ExerciseBoard>
      {panel === "memory" && <KnownCardsDialog {...{ puzzle, labels }} onClose={close} />}
      {panel === "sheet" && (
        <SheetDialog view={frame.view} labels={labels} turn={null} onClose={close} />
      )}
    </>
  );
}
