import { useState } from "preact/hooks";
import { errorText } from "../../api/client";
import type { Option } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName } from "../../coach/labels";
import { ToolButton } from "../../coach/ToolButton";
import { rich, t } from "../../i18n";
import { rankLine } from "../api";
import type { Cursor } from "../cursor";
import { Loss } from "../Decision";
import { PlayOnButton } from "../PlayOnButton";
import type { Snapshot } from "../useReplay";

interface Answer {
  options?: readonly Option[];
  failure?: string;
}

/** The coach's loss for each move at the end of a line. It is searched for only when asked. */
export function useRanking(id: string, cursor: Cursor) {
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const key = `${cursor.move}/${cursor.line}`;
  const answer = answers[key];
  const keep = (found: Answer) => setAnswers((old) => ({ ...old, [key]: found }));
  function ask() {
    keep({});
    rankLine(id, cursor).then(keep, (error: unknown) => keep({ failure: errorText(error) }));
  }
  return { ...answer, asked: answer !== undefined && !answer.failure, ask };
}

type Ranking = ReturnType<typeof useRanking>;

export function lineStatus({ step: { view, legal_moves } }: Snapshot, labels: TableLabels) {
  if (view.winner !== null) return rich("review.line.won", { team: labels.team(view.winner) });
  if (view.to_move === null || legal_moves.length === 0) return t("review.line.over");
  return rich("review.line.turn", { name: labels.name(view.to_move) });
}

interface LineProps {
  snapshot: Snapshot;
  idle: boolean;
  ranking: Ranking;
}

export function LineControls({
  snapshot,
  idle,
  ranking,
  onUndo,
  onLeave,
}: LineProps & { onUndo: () => void; onLeave: () => void }) {
  const mayAsk = idle && !ranking.asked && snapshot.step.legal_moves.length > 1;
  return (
    <>
      <ToolButton icon="takeBack" label={t("coach.takeBack")} onPress={onUndo} />
      <button type="button" class="action" onClick={onLeave}>
        {t("review.back")}
      </button>
      <ToolButton icon="hint" label={t("review.line.ask")} onPress={mayAsk && ranking.ask} />
    </>
  );
}

interface LinePanelProps extends LineProps {
  id: string;
  cursor: Cursor;
  labels: TableLabels;
  onTry: (move: string) => void;
}

/** The moves tried so far, and a button for each that may follow, whoever's turn it is. */
export function LinePanel({ id, cursor, snapshot, idle, ranking, labels, onTry }: LinePanelProps) {
  const { legal_moves, view } = snapshot.step;
  const options = idle ? ranking.options : undefined;
  return (
    <section class="line" aria-label={t("review.line")}>
      <p class="line-moves">
        <b>{t("review.line.from", { move: cursor.move })}</b>
        {cursor.line.map((move, at) => (
          <MoveName key={at} move={move} labels={labels} />
        ))}
      </p>
      <div class="line-choices">
        {(options?.map(({ move }) => move) ?? legal_moves).map((move, at) => (
          // The index as the key keeps the keyboard's focus from one turn to the next.
          <button key={at} type="button" aria-disabled={!idle} onClick={() => idle && onTry(move)}>
            <MoveName move={move} labels={labels} />
            {options?.[at] && <OptionLoss option={options[at]} />}
          </button>
        ))}
        {idle && view.winner === null && <PlayOnButton id={id} place={cursor} variant="quiet" />}
      </div>
      <p class="decision-note" role="status">
        {ranking.failure ?? (ranking.asked && !options && t("coach.thinking"))}
      </p>
    </section>
  );
}

function OptionLoss({ option }: { option: Option }) {
  return (
    <small data-verdict={option.verdict}>
      {option.verdict === "best" ? t("review.verdict.best") : <Loss judged={option} />}
    </small>
  );
}
