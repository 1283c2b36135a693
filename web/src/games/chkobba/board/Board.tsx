import "./board.css";

import type { ChkobbaView } from "../../../api/types";
import { ActionButton } from "../../../board/ActionButton";
import { BoardLayout } from "../../../board/BoardLayout";
import { type BoardProps, isMyTurn, type SheetProps } from "../../../board/board";
import { Hand } from "../../../board/hand/Hand";
import { MiniCards } from "../../../board/MiniCards";
import { Score } from "../../../board/Score";
import { CardBack } from "../../../cards";
import { t } from "../../../i18n";
import { Captures } from "./Captures";
import { Log } from "./Log";
import { RANKS } from "./selection";
import { CutCard, TableCards } from "./TableCards";
import { type Capture, useCapture } from "./useCapture";

export function Board(board: BoardProps<ChkobbaView>) {
  const { view, effects, labels } = board;
  const capture = useCapture(board);
  return (
    <BoardLayout
      board={board}
      clockwise={false}
      score={
        <Score
          labels={labels}
          scores={view.scores}
          target={view.rules.target}
          detail={(team) => (
            <Pile cards={view.tally.cards[team]} count={view.tally.chkobbas[team]} />
          )}
        />
      }
      dealInfo={<DealInfo view={view} labels={labels} />}
      note={capture.note}
      choices={
        capture.options.length > 1 && <Captures key={capture.lifted} {...{ capture, labels }} />
      }
      hand={
        <Hand
          cards={view.hand}
          ranks={RANKS}
          labels={labels}
          lifted={capture.lifted}
          onTap={capture.tapHand}
          onLift={capture.lift}
          onDrop={capture.drop}
        />
      }
      actions={<Actions board={board} capture={capture} />}
      log={<Log view={view} labels={labels} />}
      onCancel={capture.cancel}
    >
      {view.phase === "cut" ? (
        <CutCard view={view} labels={labels} />
      ) : (
        <TableCards {...{ view, effects, labels, capture }} />
      )}
    </BoardLayout>
  );
}

/** A team's cards taken, and its `count` of chkobbas. */
function Pile({ cards, count }: { cards: number; count: number }) {
  return (
    <>
      {t("table.cards", { count: cards })}
      {count > 0 && (
        <b role="img" aria-label={t("chkobba.chkobbas", { count })}>
          ★{count}
        </b>
      )}
    </>
  );
}

function DealInfo({ view, labels }: SheetProps<ChkobbaView>) {
  const last = view.plays.findLast(({ takes }) => takes.length > 0);
  return (
    <>
      <span class="deal-info-item">
        <span class="stock" data-empty={view.stock === 0 || undefined}>
          <CardBack game="chkobba" />
        </span>
        {t("chkobba.stock", { count: view.stock })}
      </span>
      {last ? (
        <span class="deal-info-item deal-info-item-last">
          <span class="deal-info-item-label">
            <small>{t("chkobba.lastCapture")}</small>
            {labels.name(last.seat)}
          </span>
          <MiniCards cards={[last.card, ...last.takes]} taker={last.card} labels={labels} />
        </span>
      ) : (
        <span class="deal-info-item">{t("chkobba.noCapture")}</span>
      )}
    </>
  );
}

function Actions({ board, capture }: { board: BoardProps<ChkobbaView>; capture: Capture }) {
  const { view, labels, ready, onMove } = board;
  const { chosen, fits } = capture;
  if (view.seat === null) return <ActionButton>{t("table.watching")}</ActionButton>;
  if (!isMyTurn(view)) return <ActionButton>{t("table.wait")}</ActionButton>;
  if (view.phase === "cut") {
    return (
      <>
        <ActionButton onPress={ready && (() => onMove("keep"))}>
          {t("chkobba.cut.keep")}
        </ActionButton>
        <ActionButton onPress={ready && (() => onMove("table"))}>
          {t("chkobba.cut.table")}
        </ActionButton>
      </>
    );
  }
  if (!chosen) {
    const count = fits.length;
    return (
      <ActionButton>
        {count > 1 ? t("chkobba.choose", { count }) : t("table.pickCard")}
      </ActionButton>
    );
  }
  const params = {
    card: labels.shortCards(chosen.card),
    cards: labels.shortCards(...chosen.takes),
  };
  const verb = chosen.chkobba ? "takeAll" : chosen.takes.length > 0 ? "take" : "lay";
  return (
    <ActionButton
      kind={chosen.chkobba ? "celebration" : "main"}
      onPress={ready && (() => capture.play(chosen))}
    >
      {t(`chkobba.${verb}`, params)}
    </ActionButton>
  );
}
