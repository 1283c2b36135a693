import { useEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName } from "../../coach/labels";
import { t } from "../../i18n";
import { Icon, Toggle } from "../../ui";
import type { Cursor } from "../cursor";
import { Verdict } from "../Decision";
import { isMistake } from "../format";

interface MoveListProps {
  review: Review;
  cursor: Cursor;
  labels: TableLabels;
  onShow: (move: number) => void;
}

/** Every move with its verdict, one deal open at a time: a match can have thousands. */
export function MoveList({ review: { moves }, cursor, labels, onShow }: MoveListProps) {
  const currentDeal = (moves[cursor.move] ?? moves.at(-1))?.deal_number;
  const [openDeal, setOpenDeal] = useState(currentDeal);
  const [onlyMistakes, setOnlyMistakes] = useState(false);
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => setOpenDeal(currentDeal), [currentDeal]);
  useEffect(
    () => void current.current?.scrollIntoView({ block: "nearest" }),
    [cursor.move, openDeal],
  );

  const numbered = moves.map((judged, at) => ({ judged, at }));
  const listed = numbered.filter(
    ({ judged }) => !onlyMistakes || (judged.own && isMistake(judged)),
  );
  const deals = [...new Set(listed.map(({ judged }) => judged.deal_number))];
  const rows = (deal: number) =>
    listed
      .filter(({ judged }) => judged.deal_number === deal)
      .map(({ judged, at }) => (
        <li key={at}>
          <button
            type="button"
            ref={at === cursor.move ? current : null}
            aria-current={at === cursor.move || undefined}
            data-own={judged.seat === cursor.seat || undefined}
            onClick={() => onShow(at)}
          >
            <span class="move-player">{labels.name(judged.seat)}</span>
            <MoveName move={judged.move} labels={labels} />
            <span class="review-row-end">
              {judged.own && <Verdict judged={judged} />}
              {judged.own && (judged.verdict === "forced" || judged.verdict === "unclear") && (
                <small>{t(`review.verdict.${judged.verdict}`)}</small>
              )}
            </span>
          </button>
        </li>
      ));
  return (
    <div class="move-list">
      <Toggle
        label={t("review.moves.mistakes")}
        checked={onlyMistakes}
        onChange={setOnlyMistakes}
      />
      {onlyMistakes && deals.length === 0 && (
        <p class="summary-note">{t("review.costliest.none")}</p>
      )}
      {deals.map((deal) => {
        const isOpen = onlyMistakes || deal === openDeal;
        return (
          <section key={deal}>
            <h3>
              <button
                type="button"
                aria-expanded={isOpen}
                disabled={onlyMistakes}
                onClick={() => setOpenDeal(isOpen ? undefined : deal)}
              >
                {t("table.deal", { number: deal })}
                {!onlyMistakes && <Icon name={isOpen ? "minus" : "plus"} />}
              </button>
            </h3>
            {isOpen && <ol class="review-rows">{rows(deal)}</ol>}
          </section>
        );
      })}
    </div>
  );
}
