import "./styles/layout.css";
import "./styles/felt.css";
import "./styles/seats.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/chat-layout.css";
import "./styles/large.css";

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { rich, t } from "../i18n";
import { useNotificationLine } from "../page/NotificationSlot";
import { Scene } from "../scenes";
import { useCardAnimation } from "./animation/useCardAnimation";
import { type BoardProps, isMyTurn } from "./board";
import { Felt, type FeltParts } from "./Felt";
import type { TableLabels } from "./labels";
import { MarkedCards } from "./markedCards";
import { sideOf } from "./seating";
import { reactionTo } from "./seats/reactions";
import { Seat, type SeatExtras } from "./seats/Seat";
import { useFocusRestore } from "./useFocusRestore";

interface BoardLayoutProps extends FeltParts {
  board: BoardProps<View>;
  clockwise: boolean;
  seatExtras?: (seat: number) => SeatExtras;
  score: ComponentChildren;
  /** Replaces the prompt while there is something to choose from. */
  choices?: ComponentChildren;
  hand: ComponentChildren;
  actions: ComponentChildren;
  /** List items, newest first. */
  log: ComponentChildren;
}

function turnText(view: View, labels: TableLabels): ComponentChildren {
  if (view.to_move === null) return null;
  if (isMyTurn(view)) return t("table.yourTurn");
  return rich("table.turnOf", { name: labels.name(view.to_move) });
}

/** The responsive layout that both games' boards share. */
export function BoardLayout({
  board,
  clockwise,
  seatExtras,
  score,
  choices,
  hand,
  actions,
  log,
  ...felt
}: BoardLayoutProps) {
  const { view, effects, labels, marked = [] } = board;
  const root = useRef<HTMLElement>(null);
  useCardAnimation(root, view, effects);
  useFocusRestore(root);
  const eventLine = useNotificationLine() || board.eventLine;
  const scene = useMemo(() => <Scene game={view.game} />, [view.game]);

  const players = view.hand_sizes.length;
  const computers = [...view.hand_sizes.keys()].filter((seat) => labels.isComputer(seat));
  const reaction = reactionTo(effects, view, computers);
  const seats = view.hand_sizes.map((_, seat) => {
    const side = sideOf(seat, view.seat, players, clockwise);
    const open = seat === view.seat ? undefined : board.hands?.[seat];
    const extras = { ...seatExtras?.(seat), ...(open && { open }) };
    const mood = reaction?.seat === seat ? reaction.mood : undefined;
    return <Seat key={side} {...{ view, seat, side, labels, mood }} {...extras} />;
  });
  const near = view.seat ?? 0;
  return (
    <main
      ref={root}
      class="board"
      data-game={view.game}
      data-players={players}
      data-my-turn={(isMyTurn(view) && board.ready) || undefined}
      data-coach={board.coach && !board.chat ? true : undefined}
      data-chat={board.chat || board.coach ? true : undefined}
      data-open={board.hands ? true : undefined}
      onKeyDown={(event) => event.key === "Escape" && felt.onCancel()}
    >
      <h1 class="visually-hidden">{t(`game.${view.game}`)}</h1>
      <header class="top-bar" data-title={t(`game.${view.game}`)}>
        {score}
        {board.tools}
      </header>
      <MarkedCards.Provider value={marked}>
        <Felt
          {...felt}
          seats={seats.filter((_, seat) => seat !== near)}
          celebration={effects.celebration}
        />
      </MarkedCards.Provider>
      <div
        class="prompt"
        data-shows={choices ? "choices" : board.question ? "question" : undefined}
      >
        {view.seat !== null && seats[near]}
        {choices || board.question || (
          <div class="prompt-lines" data-event={eventLine ? true : undefined}>
            <p class="prompt-text">
              <span>{board.status ?? effects.notice ?? turnText(view, labels)}</span>
            </p>
            <p class="event-line" aria-live="polite">
              {eventLine}
            </p>
          </div>
        )}
      </div>
      <MarkedCards.Provider value={marked}>
        {view.seat === null ? <div class="near-seat">{seats[near]}</div> : hand}
      </MarkedCards.Provider>
      <div class="actions">
        {board.clock}
        {board.actions ?? actions}
      </div>
      {board.chat || board.coach}
      <aside class="log" aria-label={t("table.log")}>
        <div class="log-scene">{scene}</div>
        <h2>{t("table.deal", { number: view.deal_number })}</h2>
        <ol reversed>{log}</ol>
      </aside>
    </main>
  );
}
