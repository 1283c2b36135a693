import "./board.css";
import "./piles.css";

import type { ChkobbaView } from "../../../api/types";
import { ActionButton } from "../../../board/ActionButton";
import { BoardLayout } from "../../../board/BoardLayout";
import { type BoardProps, isMyTurn, type SheetProps } from "../../../board/board";
import { Hand } from "../../../board/hand/Hand";
import { Score } from "../../../board/Score";
import { ShownCards } from "../../../board/ShownCards";
import { t } from "../../../i18n";
import { Captures } from "./Captures";
import { Log } from "./Log";
import { Pile, Stock } from "./Pile";
import { RANKS } from "./selection";
import { spreadOf, tightestGrid } from "./slots";
import { CutCard, TableCards } from "./TableCards";
import { type Capture, useCapture } from "./useCapture";

/** A card that is large enough to tap, and its gap. */
const MIN_PITCH = 46;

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
            <Tally cards={view.tally.cards[team]} count={view.tally.chkobbas[team]} />
          )}
        />
      }
      fits={(middle) =>
        tightestGrid(Math.max(8, spreadOf(view).slots.length), middle).pitch >= MIN_PITCH
      }
      stock={<Stock cards={view.stock} />}
      piles={labels.teams.map((team) => <Pile key={team} {...{ view, labels, team }} />)}
      dealInfo={<LastCapture view={view} labels={labels} />}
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
function Tally({ cards, count }: { cards: number; count: number }) {
  return (
    <>
      {t("table.cards", { count: cards })}
      {count > 0 && (
        <b role="img" dir="ltr" aria-label={t("chkobba.chkobbas", { count })}>
          ★{count}
        </b>
      )}
    </>
  );
}

function LastCapture({ view, labels }: SheetProps<ChkobbaView>) {
  const last = view.plays.findLast(({ takes }) => takes.length > 0);
  if (!last) return <bdi class="deal-info-item">{t("chkobba.noCapture")}</bdi>;
  return (
    <ShownCards
      title={t("chkobba.lastCapture")}
      owner={labels.name(last.seat)}
      cards={[last.card, ...last.takes]}
      taker={last.card}
      labels={labels}
    />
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
