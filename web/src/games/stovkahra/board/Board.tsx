import "./board.css";

import type { StovkahraView } from "../../../api/types";
import { t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import type { BoardProps, SheetProps } from "../../../table/board";
import { Hand } from "../../../table/Hand";
import { Minis } from "../../../table/Minis";
import { Room } from "../../../table/Room";
import { Score } from "../../../table/Score";
import { Actions } from "./Actions";
import { Log } from "./Log";
import { Middle } from "./Middle";
import { openCards, shownScores, winningCard } from "./reading";
import { usePlay } from "./usePlay";
import { combinationName, combinationSign } from "./words";

const RANKS = "AKQJT987";
const HUNDRED = 100;

export function Board(board: BoardProps<StovkahraView>) {
  const { view, beat, voice } = board;
  const play = usePlay(board);
  const seatExtras = (seat: number) => ({
    open: view.hand_sizes[seat] ? openCards(view, seat) : [],
    said: view.declarations
      .filter((made) => made.seat === seat)
      .map((made) => (
        <b key={made.rank} role="img" aria-label={combinationName(made, voice)}>
          {combinationSign(made, voice)}
        </b>
      )),
  });
  return (
    <Room
      board={board}
      clockwise
      seatExtras={seatExtras}
      score={
        <Score
          voice={voice}
          scores={shownScores(view, voice.runningScore)}
          target={HUNDRED}
          detail={(team) => <Standing view={view} team={team} />}
        />
      }
      facts={<Facts view={view} voice={voice} />}
      note={play.note}
      hand={
        <Hand
          cards={view.hand}
          ranks={RANKS}
          voice={voice}
          lifted={play.lifted}
          dimmed={play.dimmed}
          onTap={play.tap}
          onLift={play.lift}
          onDrop={play.play}
        />
      }
      actions={<Actions board={board} play={play} />}
      log={<Log view={view} voice={voice} />}
      onCancel={() => play.lift(null)}
    >
      <Middle {...{ view, beat, voice, play }} />
    </Room>
  );
}

/** A team's matchsticks in a series; its tricks in a single game. */
function Standing({ view, team }: { view: StovkahraView; team: 0 | 1 }) {
  const goal = view.rules.matchsticks;
  if (!goal) {
    const count = view.tricks.filter(({ winner }) => winner % 2 === team).length;
    return t("stovkahra.tricks", { count });
  }
  const count = view.matchsticks[team];
  return (
    <span class="standing" role="img" aria-label={t("stovkahra.matchsticks", { count })}>
      <Matchsticks count={count} />
      {t("stovkahra.matchsticks.of", { count, goal })}
    </span>
  );
}

function Facts({ view, voice }: SheetProps<StovkahraView>) {
  const last = view.tricks.at(-1);
  return (
    <>
      <span class="fact">
        {t("stovkahra.trumps")}
        <Minis cards={[view.trump_card]} voice={voice} />
      </span>
      {last ? (
        <span class="fact fact-last">
          <span class="fact-label">
            <small>{t("stovkahra.lastTrick")}</small>
            {voice.name(last.winner)}
          </span>
          <Minis cards={last.cards} taker={winningCard(last)} voice={voice} />
        </span>
      ) : (
        <span class="fact">{t("stovkahra.noTrick")}</span>
      )}
    </>
  );
}
