import "../coach.css";
import "./review.css";
import "./summary.css";

import { useEffect, useState } from "preact/hooks";
import { errorText } from "../../api/client";
import type { Replay, TableInfo } from "../../api/types";
import type { GameId } from "../../games/game";
import { rich, t } from "../../i18n";
import { useSettings } from "../../settings/settings";
import { BOARDS } from "../../table/boards";
import { verdict } from "../../table/MatchEnd";
import { tempo } from "../../table/tempo";
import { Voice } from "../../table/voice";
import { Button, Dialog, Icon, IconButton, Loading, Notice } from "../../ui";
import { Tool } from "../Tool";
import { cardsOf, MoveName } from "../words";
import { Chart } from "./Chart";
import { Decision } from "./Decision";
import { chancesOf, isFault, percent } from "./figures";
import { ReviewMenu } from "./ReviewMenu";
import { Summary } from "./Summary";
import { usePlace } from "./usePlace";
import { useReplay } from "./useReplay";
import { type Reviewing, useReview } from "./useReview";

const DWELL_MS = 900;

interface ReviewerProps {
  game: GameId;
  table: TableInfo;
  outline: Replay;
}

/** A finished match on its own board, with the coach's word on each move. */
export function Reviewer({ game, table, outline: { moves, deal_starts: starts } }: ReviewerProps) {
  const voice = new Voice(game, useSettings().suits[game], { ...table, running_score: true });
  const { place, playing, setPlaying, change, go, step } = usePlace(table, moves);
  const { picture, error, retry } = useReplay(table.id, starts, place, voice);
  const reviewing = useReview(table.id);
  const [dialog, setDialog] = useState<"menu" | "summary" | null>(null);
  const { review } = reviewing;
  const { move, seat } = place;

  const resting = picture?.at === move && !picture.telling;
  useEffect(() => {
    if (!playing || !resting) return;
    if (move === moves) return setPlaying(false);
    const timer = setTimeout(() => change({ move: move + 1 }), DWELL_MS * tempo());
    return () => clearTimeout(timer);
  }, [playing, resting, move]);

  const failure = error !== undefined && <Notice onRetry={retry}>{errorText(error)}</Notice>;
  if (!picture) return <main class="doorway">{failure || <Loading />}</main>;

  const { at, frame, telling } = picture;
  const { Board } = BOARDS[game];
  const judged = review?.moves[at];
  const chance = review && chancesOf(review, seat % 2)[move];
  const chart = { moves, starts, move, seat, review, onMove: go };
  const close = () => setDialog(null);
  function show(target: number) {
    close();
    go(target);
  }
  function togglePlay() {
    if (!playing && move === moves) change({ move: 0 });
    setPlaying(!playing);
  }

  const played = picture.step.move;
  const status = played
    ? rich("review.plays", {
        name: voice.name(picture.step.view.to_move ?? 0),
        move: <MoveName move={played} voice={voice} />,
      })
    : verdict(table, voice);
  const tools = (
    <>
      <Tool
        icon="eye"
        label={t("review.allOpen")}
        pressed={place.open}
        onPress={() => change({ open: !place.open })}
      />
      <IconButton icon="menu" label={t("review.menu")} onClick={() => setDialog("menu")} />
    </>
  );
  const actions = (
    <>
      <div class="transport">
        <Tool icon="previous" label={t("review.previous")} onPress={move > 0 && (() => step(-1))} />
        <button
          type="button"
          class="action"
          aria-label={t(playing ? "review.pause" : "review.play")}
          onClick={togglePlay}
        >
          {playing ? <Icon name="pause" /> : <Icon name="play" />}
        </button>
        <Tool icon="next" label={t("review.next")} onPress={move < moves && (() => step(1))} />
      </div>
      <p class="review-position">
        {t("review.position", { move, moves })}
        {typeof chance === "number" && <b>{t("review.chance", { percent: percent(chance) })}</b>}
      </p>
      <button
        type="button"
        class="summary-button"
        aria-disabled={!review}
        onClick={() => review && setDialog("summary")}
      >
        <Icon name="chart" />
        {t("review.summary")}
      </button>
    </>
  );
  const summary = review && <Summary id={table.id} {...{ review, chart, voice }} onShow={show} />;
  const summaryTitle = rich("review.summary.of", { name: voice.name(seat) });
  const coach = (
    <aside class="coach review" aria-label={t("review.title")}>
      <Chart {...chart} />
      <div class="decision" aria-live={playing || !review ? "off" : "polite"}>
        {failure || (!review && <Waiting {...reviewing} />)}
        {!failure && judged && <Decision key={at} {...{ judged, voice }} />}
        {!failure && review && !judged && <p class="decision-quiet">{t("table.over")}</p>}
      </div>
      {summary && (
        <section class="review-side">
          <h2 class="visually-hidden">{summaryTitle}</h2>
          {summary}
        </section>
      )}
    </aside>
  );
  return (
    <>
      <Board
        view={frame.view}
        beat={frame.beat ?? {}}
        ready={false}
        onMove={() => {}}
        hands={place.open ? picture.hands : undefined}
        marked={judged && isFault(judged) && !telling ? cardsOf(judged.best) : undefined}
        {...{ voice, tools, status, actions, coach }}
      />
      <p class="visually-hidden" role="status">
        {status}
      </p>
      {dialog === "menu" && (
        <ReviewMenu {...{ table, place, voice }} onPlace={change} onClose={close} />
      )}
      {dialog === "summary" && (
        <Dialog title={summaryTitle} game={game} onClose={close}>
          {summary}
        </Dialog>
      )}
    </>
  );
}

function Waiting({ progress, failure, retry }: Reviewing) {
  if (failure) {
    return (
      <div class="review-failure" role="alert">
        <p>{failure}</p>
        <Button onClick={retry}>{t("common.retry")}</Button>
      </div>
    );
  }
  return (
    <label class="review-progress">
      {t("review.working", { percent: percent(progress) })}
      <progress value={progress} />
    </label>
  );
}
