import "./board.css";

import type { ChkobbaView } from "../../../api/types";
import { CardBack } from "../../../cards";
import { t } from "../../../i18n";
import { Action } from "../../../table/Action";
import { type BoardProps, isMyTurn, type SheetProps } from "../../../table/board";
import { Hand } from "../../../table/Hand";
import { Minis } from "../../../table/Minis";
import { Room } from "../../../table/Room";
import { Score } from "../../../table/Score";
import { Captures } from "./Captures";
import { Log } from "./Log";
import { CutCard, Spread } from "./Spread";
import { RANKS } from "./selection";
import { type Capture, useCapture } from "./useCapture";

export function Board(board: BoardProps<ChkobbaView>) {
  const { view, beat, voice } = board;
  const capture = useCapture(board);
  return (
    <Room
      board={board}
      clockwise={false}
      score={
        <Score
          voice={voice}
          scores={view.scores}
          target={view.rules.target}
          detail={(team) => (
            <Pile cards={view.tally.cards[team]} count={view.tally.chkobbas[team]} />
          )}
        />
      }
      facts={<Facts view={view} voice={voice} />}
      note={capture.note}
      choices={
        capture.options.length > 1 && <Captures key={capture.lifted} {...{ capture, voice }} />
      }
      hand={
        <Hand
          cards={view.hand}
          ranks={RANKS}
          voice={voice}
          lifted={capture.lifted}
          onTap={capture.tapHand}
          onLift={capture.lift}
          onDrop={capture.drop}
        />
      }
      actions={<Actions board={board} capture={capture} />}
      log={<Log view={view} voice={voice} />}
      onCancel={capture.cancel}
    >
      {view.phase === "cut" ? (
        <CutCard view={view} voice={voice} />
      ) : (
        <Spread {...{ view, beat, voice, capture }} />
      )}
    </Room>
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

function Facts({ view, voice }: SheetProps<ChkobbaView>) {
  const last = view.plays.findLast(({ takes }) => takes.length > 0);
  return (
    <>
      <span class="fact">
        <span class="stock" data-empty={view.stock === 0 || undefined}>
          <CardBack game="chkobba" />
        </span>
        {t("chkobba.stock", { count: view.stock })}
      </span>
      {last ? (
        <span class="fact fact-last">
          <span class="fact-label">
            <small>{t("chkobba.lastCapture")}</small>
            {voice.name(last.seat)}
          </span>
          <Minis cards={[last.card, ...last.takes]} taker={last.card} voice={voice} />
        </span>
      ) : (
        <span class="fact">{t("chkobba.noCapture")}</span>
      )}
    </>
  );
}

function Actions({ board, capture }: { board: BoardProps<ChkobbaView>; capture: Capture }) {
  const { view, voice, ready, onMove } = board;
  const { chosen, fits } = capture;
  if (view.seat === null) return <Action>{t("table.watching")}</Action>;
  if (!isMyTurn(view)) return <Action>{t("table.wait")}</Action>;
  if (view.phase === "cut") {
    return (
      <>
        <Action onPress={ready && (() => onMove("keep"))}>{t("chkobba.cut.keep")}</Action>
        <Action onPress={ready && (() => onMove("table"))}>{t("chkobba.cut.table")}</Action>
      </>
    );
  }
  if (!chosen) {
    const count = fits.length;
    return <Action>{count > 1 ? t("chkobba.choose", { count }) : t("table.pickCard")}</Action>;
  }
  const words = { card: voice.signs(chosen.card), cards: voice.signs(...chosen.takes) };
  const verb = chosen.chkobba ? "takeAll" : chosen.takes.length > 0 ? "take" : "lay";
  return (
    <Action kind={chosen.chkobba ? "feat" : "main"} onPress={ready && (() => capture.play(chosen))}>
      {t(`chkobba.${verb}`, words)}
    </Action>
  );
}
