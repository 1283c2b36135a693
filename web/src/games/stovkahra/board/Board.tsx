import "./board.css";

import type { StovkahraView } from "../../../api/types";
import { BoardLayout } from "../../../board/BoardLayout";
import type { BoardProps, SheetProps } from "../../../board/board";
import { Hand } from "../../../board/hand/Hand";
import { MiniCards } from "../../../board/MiniCards";
import { Score } from "../../../board/Score";
import { t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import { Actions } from "./Actions";
import { FeltCentre } from "./FeltCentre";
import { Log } from "./Log";
import { combinationName, shortCombination } from "./labels";
import { openCards, shownScores, winningCard } from "./selectors";
import { usePlay } from "./usePlay";

const RANKS = "AKQJT987";
const HUNDRED = 100;

export function Board(board: BoardProps<StovkahraView>) {
  const { view, effects, labels } = board;
  const play = usePlay(board);
  const seatExtras = (seat: number) => ({
    open: view.hand_sizes[seat] ? openCards(view, seat) : [],
    declarations: view.declarations
      .filter((made) => made.seat === seat)
      .map((made) => (
        <b key={made.rank} role="img" aria-label={combinationName(made, labels)}>
          {shortCombination(made, labels)}
        </b>
      )),
  });
  return (
    <BoardLayout
      board={board}
      clockwise
      seatExtras={seatExtras}
      score={
        <Score
          labels={labels}
          scores={shownScores(view, labels.runningScore)}
          target={HUNDRED}
          detail={(team) => <TeamProgress view={view} team={team} />}
        />
      }
      dealInfo={<DealInfo view={view} labels={labels} />}
      note={play.note}
      hand={
        <Hand
          cards={view.hand}
          ranks={RANKS}
          labels={labels}
          lifted={play.lifted}
          dimmed={play.dimmed}
          onTap={play.tap}
          onLift={play.lift}
          onDrop={play.play}
        />
      }
      actions={<Actions board={board} play={play} />}
      log={<Log view={view} labels={labels} />}
      onCancel={() => play.lift(null)}
    >
      <FeltCentre {...{ view, effects, labels, play }} />
    </BoardLayout>
  );
}

/** A team's matchsticks in a series; its tricks in a single game. */
function TeamProgress({ view, team }: { view: StovkahraView; team: 0 | 1 }) {
  const goal = view.rules.matchsticks;
  if (!goal) {
    const count = view.tricks.filter(({ winner }) => winner % 2 === team).length;
    return t("stovkahra.tricks", { count });
  }
  const count = view.matchsticks[team];
  return (
    <span class="team-progress" role="img" aria-label={t("stovkahra.matchsticks", { count })}>
      <Matchsticks count={count} />
      {t("stovkahra.matchsticks.of", { count, goal })}
    </span>
  );
}

function DealInfo({ view, labels }: SheetProps<StovkahraView>) {
  const last = view.tricks.at(-1);
  return (
    <>
      <span class="deal-info-item">
        {t("stovkahra.trumps")}
        <MiniCards cards={[view.trump_card]} labels={labels} />
      </span>
      {last ? (
        <span class="deal-info-item deal-info-item-last">
          <span class="deal-info-item-label">
            <small>{t("stovkahra.lastTrick")}</small>
            {labels.name(last.winner)}
          </span>
          <MiniCards cards={last.cards} taker={winningCard(last)} labels={labels} />
        </span>
      ) : (
        <span class="deal-info-item">{t("stovkahra.noTrick")}</span>
      )}
    </>
  );
}
