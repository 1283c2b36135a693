import "../coach/coach.css";
import "./review.css";
import "./panels/panels.css";
import "./panels/summary.css";

import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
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
import { endingText } from "../table/events/EndNotes";
import { Dialog, IconButton, Loading, Notice } from "../ui";
import { ChanceChart } from "./ChanceChart";
import { Decision } from "./Decision";
import { isMistake, mistakesOf } from "./format";
import { LineControls, LinePanel, lineStatus, useRanking } from "./line/Line";
import { Panels, type Tab } from "./panels/Panels";
import { PracticePanel } from "./practice/PracticePanel";
import { usePractice } from "./practice/usePractice";
import { ReplayControls } from "./ReplayControls";
import { ReviewMenu } from "./ReviewMenu";
import { ReviewProgress } from "./ReviewProgress";
import { useCursor } from "./useCursor";
import { useReplay } from "./useReplay";
import { useReview } from "./useReview";

const AUTOPLAY_MS = 900;

interface ReviewBoardProps {
  game: GameId;
  table: TableInfo;
  outline: Replay;
}

/** A finished match on the board: its replay, a line that leaves it, or its mistakes set again. */
export function ReviewBoard({ game, table, outline }: ReviewBoardProps) {
  const { moves, deal_starts: starts, viewpoint } = outline;
  const { id } = table;
  const labels = new TableLabels(game, useSettings().suits[game], {
    ...table,
    running_score: true,
  });
  const reviewState = useReview(id);
  const { review } = reviewState;
  const practice = usePractice(review);
  const { cursor, playing, setPlaying, change, go, step } = useCursor(
    table,
    moves,
    viewpoint,
    !practice.state,
  );
  const { move, line, seat } = cursor;
  const limit = table.ending?.reason === "limit" ? moves : null;
  const { snapshot, idle, error, retry } = useReplay({ id, starts, limit }, cursor, labels);
  const ranking = useRanking(id, cursor);
  const [dialog, setDialog] = useState<"menu" | "panels" | null>(null);
  const [tab, setTab] = useState<Tab>("summary");

  useEffect(() => {
    if (!playing || !idle) return;
    if (move === moves) return setPlaying(false);
    const timer = setTimeout(() => change({ move: move + 1 }), AUTOPLAY_MS * durationScale());
    return () => clearTimeout(timer);
  }, [playing, idle, move]);

  useEffect(() => {
    if (practice.place) change(practice.place);
  }, [practice.place?.move, practice.place?.line[0]]);

  // A link may hold a line that cannot be played.
  useEffect(() => {
    if (error instanceof ApiError && error.status === 422 && line.length > 0) go(move);
  }, [error]);

  const failure = error !== undefined && <Notice onRetry={retry}>{errorText(error)}</Notice>;
  if (!snapshot) return <main class="status-page">{failure || <Loading />}</main>;

  const { at, frame, animating } = snapshot;
  const { Board } = BOARDS[game];
  const mode = practice.state ? "practice" : line.length > 0 ? "line" : "replay";
  const judged = review?.moves[at];
  const chart = { moves, starts, move, seat, review, cutShort: table.ending !== null, onMove: go };
  const mistakes = mistakesOf(review, seat);
  const nextMistake = mistakes.find((index) => index > move) ?? mistakes[0];
  const close = () => setDialog(null);

  function open(wanted: Tab) {
    setPlaying(false);
    setTab(wanted);
    setDialog("panels");
  }
  function tryMoves(...tried: string[]) {
    close();
    setPlaying(false);
    if (mode === "practice") return practice.answer(tried[0] ?? "");
    const isPlayed = mode === "replay" && tried.join() === snapshot?.step.move;
    if (isPlayed) step(1);
    else change({ line: [...line, ...tried] });
  }
  function togglePlay() {
    if (!playing && move === moves) change({ move: 0 });
    setPlaying(!playing);
  }

  const played = snapshot.step.move;
  const replayStatus = played
    ? rich("review.plays", {
        name: labels.name(snapshot.step.view.to_move ?? 0),
        move: <MoveName move={played} labels={labels} />,
      })
    : resultText(table, labels);
  const status = { replay: replayStatus, line: lineStatus(snapshot, labels), practice: undefined }[
    mode
  ];
  const tools = mode !== "practice" && (
    <>
      <ToolButton
        icon="eye"
        label={t("review.allOpen")}
        pressed={cursor.open}
        onPress={() => change({ open: !cursor.open })}
      />
      <IconButton
        icon="sheet"
        class="phone-only"
        label={t("review.moves.list")}
        onClick={() => open("moves")}
      />
      <IconButton icon="menu" label={t("review.menu")} onClick={() => setDialog("menu")} />
    </>
  );
  const actions = {
    replay: (
      <ReplayControls
        {...{ chart, playing }}
        onStep={step}
        onTogglePlay={togglePlay}
        onSummary={() => open("summary")}
      />
    ),
    line: (
      <LineControls
        {...{ ranking, snapshot, idle }}
        onUndo={() => step(-1)}
        onLeave={() => go(move)}
      />
    ),
    practice: undefined,
  }[mode];

  const panels = (
    <Panels
      {...{ table, cursor, chart, reviewState, labels, tab }}
      legalMoves={mode === "replay" && at === move ? snapshot.step.legal_moves : []}
      onTab={setTab}
      onTry={tryMoves}
      onShow={(target) => {
        close();
        go(target);
      }}
      onPractise={() => {
        close();
        setPlaying(false);
        practice.start(mistakes);
      }}
    />
  );
  const title = rich("review.of", { name: labels.name(seat) });
  const coach = (
    <aside class="coach review" data-mode={mode} aria-label={t("review.title")}>
      {mode === "practice" &&
        (failure || (
          <PracticePanel
            {...{ practice, labels }}
            onLeave={() => {
              practice.stop();
              go(move);
            }}
          />
        ))}
      {mode === "line" &&
        (failure || (
          <LinePanel {...{ id, cursor, snapshot, idle, ranking, labels }} onTry={tryMoves} />
        ))}
      {mode === "replay" && (
        <>
          <div class="review-seek">
            <ChanceChart {...chart} />
            <button
              type="button"
              class="review-link"
              aria-disabled={nextMistake === undefined}
              onClick={() => nextMistake !== undefined && go(nextMistake)}
            >
              {t("review.nextMistake")}
            </button>
            <button type="button" class="review-link phone-only" onClick={() => open("options")}>
              {t("review.options")}
            </button>
          </div>
          <div class="decision" aria-live={playing || !review ? "off" : "polite"}>
            {failure || (!review && <ReviewProgress {...reviewState} />)}
            {!failure && judged && <Decision key={at} {...{ judged, labels }} />}
            {!failure && review && !judged && (
              <p class="decision-note">{endingText(table, labels) ?? t("table.over")}</p>
            )}
          </div>
          <section class="review-side">
            <h2 class="visually-hidden">{title}</h2>
            {panels}
          </section>
        </>
      )}
    </aside>
  );
  const better = mode === "replay" && judged?.own && isMistake(judged) ? judged.best : undefined;
  const marked = practice.marked ?? ranking.options?.[0]?.move ?? better;
  return (
    <>
      <Board
        view={frame.view}
        effects={frame.effects ?? {}}
        ready={idle && !playing && (mode !== "practice" || practice.isOpen)}
        onMove={tryMoves}
        hands={cursor.open && mode !== "practice" ? snapshot.hands : undefined}
        marked={marked && !animating ? cardsOf(marked) : undefined}
        {...{ labels, tools, status, actions, coach }}
      />
      <p class="visually-hidden" role="status">
        {status}
      </p>
      {dialog === "menu" && (
        <ReviewMenu {...{ table, cursor, labels }} onCursor={change} onClose={close} />
      )}
      {dialog === "panels" && (
        <Dialog title={title} game={game} class="review-panels" onClose={close}>
          {panels}
        </Dialog>
      )}
    </>
  );
}
