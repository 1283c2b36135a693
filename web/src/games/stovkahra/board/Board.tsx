import "./board.css";

import type { StovkahraView } from "../../../api/types";
import { BoardLayout } from "../../../board/BoardLayout";
import type { BoardProps, SheetProps } from "../../../board/board";
import { Hand } from "../../../board/hand/Hand";
import { Score } from "../../../board/Score";
import { ShownCards } from "../../../board/ShownCards";
import { t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import { Actions } from "./Actions";
import { Declared } from "./Declared";
import { FeltCentre } from "./FeltCentre";
import { Log } from "./Log";
import { openCards, ownTrickCard, RANKS, shownScores, winningCard } from "./selectors";
import { usePlay } from "./usePlay";

const HUNDRED = 100;

export function Board(board: BoardProps<StovkahraView>) {
  const { view, effects, labels } = board;
  const play = usePlay(board);
  function seatExtras(seat: number) {
    const declared = view.declarations
      .filter((made) => made.seat === seat)
      .map((made) => <Declared key={made.rank} {...{ made, labels }} />);
    return {
      open: view.hand_sizes[seat] ? openCards(view, seat) : [],
      declarations: declared.length > 0 && declared,
    };
  }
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
      fits={({ width, height }) => width >= 160 && height >= 150}
      dealInfo={<DealInfo view={view} labels={labels} />}
      note={play.note}
      hand={
        <Hand
          cards={view.hand}
          played={ownTrickCard(view)}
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
      <bdi>{t("stovkahra.matchsticks.of", { count, goal })}</bdi>
    </span>
  );
}

function DealInfo({ view, labels }: SheetProps<StovkahraView>) {
  const last = view.tricks.at(-1);
  return (
    <>
      {view.trump_card && (
        <ShownCards title={t("stovkahra.trumps")} cards={[view.trump_card]} labels={labels} />
      )}
      {last ? (
        <ShownCards
          title={t("stovkahra.lastTrick")}
          owner={labels.name(last.winner)}
          cards={last.cards}
          taker={winningCard(last)}
          labels={labels}
        />
      ) : (
        <bdi class="deal-info-item">{t("stovkahra.noTrick")}</bdi>
      )}
    </>
  );
}
