import "../coach/coach.css";
import "./review.css";
import "./summary.css";

import { useEffect, useState } from "preact/hooks";
import { errorText } from "../api/client";
import type { GameId } from "../api/games";
import type { Replay, TableInfo } from "../api/types";
import { durationScale } from "../board/animation/speed";
import { TableLabels } from "../board/labels";
import { cardsOf, MoveName } from "../coach/labels";
import { ToolButton } from "../coach/ToolButton";
import { BOARDS } from "../games/boards";
import { rich, t } from "../i18n";
import { useSettings } from "../settings/settings";
import { resultText } from "../table/dialogs/MatchEndDialog";
import { withoutUnusedDeal } from "../tournaments/table/unusedDeal";
import { Button, Dialog, Icon, IconButton, Loading, Notice } from "../ui";
import { ChanceChart } from "./ChanceChart";
import { Decision } from "./Decision";
import { chancesOf, isMistake, percent } from "./format";
import { ReviewMenu } from "./ReviewMenu";
import { Summary } from "./Summary";
import { useCursor } from "./useCursor";
import { useReplay } from "./useReplay";
import { type ReviewState, useReview } from "./useReview";

const AUTOPLAY_MS = 900;

interface ReviewBoardProps {
  game: GameId;
  table: TableInfo;
  outline: Replay;
}

/** Replays a finished match on the board, with the coach's verdict on each move. */
export function ReviewBoard({
  game,
  table,
  outline: { moves, deal_starts: starts, viewpoint },
}: ReviewBoardProps) {
  const labels = new TableLabels(game, useSettings().suits[game], {
    ...table,
    running_score: true,
  });
  const { cursor, playing, setPlaying, change, go, step } = useCursor(table, moves, viewpoint);
  const { snapshot, error, retry } = useReplay(table.id, starts, cursor, labels);
  const reviewState = useReview(table.id);
  const [dialog, setDialog] = useState<"menu" | "summary" | null>(null);
  const { review } = reviewState;
  const { move, seat } = cursor;

  const idle = snapshot?.at === move && !snapshot.animating;
  useEffect(() => {
    if (!playing || !idle) return;
    if (move === moves) return setPlaying(false);
    const timer = setTimeout(() => change({ move: move + 1 }), AUTOPLAY_MS * durationScale());
    return () => clearTimeout(timer);
  }, [playing, idle, move]);

  const failure = error !== undefined && <Notice onRetry={retry}>{errorText(error)}</Notice>;
  if (!snapshot) return <main class="status-page">{failure || <Loading />}</main>;

  const { at, frame, animating } = snapshot;
  const { Board } = BOARDS[game];
  const cleared = table.ending?.reason === "limit" && at === moves && withoutUnusedDeal(frame.view);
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

  const played = snapshot.step.move;
  const status = played
    ? rich("review.plays", {
        name: labels.name(snapshot.step.view.to_move ?? 0),
        move: <MoveName move={played} labels={labels} />,
      })
    : resultText(table, labels);
  const tools = (
    <>
      <ToolButton
        icon="eye"
        label={t("review.allOpen")}
        pressed={cursor.open}
        onPress={() => change({ open: !cursor.open })}
      />
      <IconButton icon="menu" label={t("review.menu")} onClick={() => setDialog("menu")} />
    </>
  );
  const actions = (
    <>
      <div class="replay-controls">
        <ToolButton
          icon="previous"
          label={t("review.previous")}
          onPress={move > 0 && (() => step(-1))}
        />
        <button
          type="button"
          class="action"
          aria-label={t(playing ? "review.pause" : "review.play")}
          onClick={togglePlay}
        >
          {playing ? <Icon name="pause" /> : <Icon name="play" />}
        </button>
        <ToolButton
          icon="next"
          label={t("review.next")}
          onPress={move < moves && (() => step(1))}
        />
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
  const summary = review && <Summary id={table.id} {...{ review, chart, labels }} onShow={show} />;
  const summaryTitle = rich("review.summary.of", { name: labels.name(seat) });
  const coach = (
    <aside class="coach review" aria-label={t("review.title")}>
      <ChanceChart {...chart} />
      <div class="decision" aria-live={playing || !review ? "off" : "polite"}>
        {failure || (!review && <ReviewProgress {...reviewState} />)}
        {!failure && judged && <Decision key={at} {...{ judged, labels }} />}
        {!failure && review && !judged && <p class="decision-note">{t("table.over")}</p>}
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
        view={cleared || frame.view}
        effects={frame.effects ?? {}}
        ready={false}
        onMove={() => {}}
        hands={cursor.open && !cleared ? snapshot.hands : undefined}
        marked={judged && isMistake(judged) && !animating ? cardsOf(judged.best) : undefined}
        {...{ labels, tools, status, actions, coach }}
      />
      <p class="visually-hidden" role="status">
        {status}
      </p>
      {dialog === "menu" && (
        <ReviewMenu {...{ table, cursor, labels }} onCursor={change} onClose={close} />
      )}
      {dialog === "summary" && (
        <Dialog title={summaryTitle} game={game} onClose={close}>
          {summary}
        </Dialog>
      )}
    </>
  );
}

function ReviewProgress({ progress, failure, retry }: ReviewState) {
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
