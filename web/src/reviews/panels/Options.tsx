import type { JudgedMove } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName } from "../../coach/labels";
import { t } from "../../i18n";
import { Loss, Verdict } from "../Decision";

interface OptionsProps {
  judged: JudgedMove | undefined;
  legalMoves: readonly string[];
  labels: TableLabels;
  onTry: (move: string) => void;
}

/** Every legal move with its loss, the best first. Each can be tried, also before the review. */
export function Options({ judged, legalMoves, labels, onTry }: OptionsProps) {
  if (legalMoves.length === 0) return <p class="summary-note">{t("review.options.none")}</p>;
  const options = judged?.options ?? [];
  const moves = options.length > 0 ? options.map(({ move }) => move) : legalMoves;
  return (
    <>
      <ol class="review-rows options">
        {moves.map((move, at) => {
          const option = options[at];
          return (
            <li key={move}>
              <button type="button" onClick={() => onTry(move)}>
                <MoveName move={move} labels={labels} />
                {move === judged?.move && <small class="badge">{t("review.options.played")}</small>}
                <span class="review-row-end">
                  {option &&
                    (option.verdict === "unclear" ? (
                      <Loss judged={option} />
                    ) : (
                      <Verdict judged={option} />
                    ))}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="summary-note">
        {options.length > 0 && t("review.options.unit")} {t("review.options.try")}
      </p>
    </>
  );
}
