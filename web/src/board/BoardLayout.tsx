import "./styles/layout.css";
import "./styles/felt.css";
import "./styles/seats.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/match-end.css";
import "./styles/chat-layout.css";

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { rich, t } from "../i18n";
import { Scene } from "../scenes";
import { useCardAnimation } from "./animation/useCardAnimation";
import { type BoardProps, isMyTurn } from "./board";
import type { TableLabels } from "./labels";
import { MarkedCards } from "./markedCards";
import { Seat, type SeatExtras } from "./Seat";
import { sideOf } from "./seating";
import { useFocusRestore } from "./useFocusRestore";

interface BoardLayoutProps {
  board: BoardProps<View>;
  clockwise: boolean;
  seatExtras?: (seat: number) => SeatExtras;
  score: ComponentChildren;
  /** The content of the middle of the felt. */
  children: ComponentChildren;
  dealInfo: ComponentChildren;
  /** The rule that explains an invalid tap. */
  note: string;
  /** Replaces the prompt while there is something to choose from. */
  choices?: ComponentChildren;
  hand: ComponentChildren;
  actions: ComponentChildren;
  /** List items, newest first. */
  log: ComponentChildren;
  onCancel: () => void;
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
  note,
  onCancel,
  ...parts
}: BoardLayoutProps) {
  const { view, effects, labels, marked = [] } = board;
  const root = useRef<HTMLElement>(null);
  useCardAnimation(root, view, effects);
  useFocusRestore(root);
  const scene = useMemo(() => <Scene game={view.game} />, [view.game]);

  const players = view.hand_sizes.length;
  const seats = view.hand_sizes.map((_, seat) => {
    const side = sideOf(seat, view.seat, players, clockwise);
    const open = seat === view.seat ? undefined : board.hands?.[seat];
    const extras = { ...seatExtras?.(seat), ...(open && { open }) };
    return <Seat key={side} {...{ view, seat, side, labels }} {...extras} />;
  });
  const near = view.seat ?? 0;
  return (
    <main
      ref={root}
      class="board"
      data-game={view.game}
      data-players={players}
      data-my-turn={(isMyTurn(view) && board.ready) || undefined}
      data-chat={board.chat || board.coach ? true : undefined}
      data-open={board.hands ? true : undefined}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <h1 class="visually-hidden">{t(`game.${view.game}`)}</h1>
      <header class="top-bar" data-title={t(`game.${view.game}`)}>
        {parts.score}
        {board.tools}
      </header>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape, above, is the key. */}
      <section
        class="felt"
        aria-label={t("table.felt")}
        onClick={({ target }) =>
          target instanceof Element && !target.closest("button") && onCancel()
        }
      >
        {seats.filter((_, seat) => seat !== near)}
        <div class="felt-centre">
          <MarkedCards.Provider value={marked}>{parts.children}</MarkedCards.Provider>
          {effects.celebration && (
            <p class="celebration">
              <strong>{effects.celebration.title}</strong>
              <span>{effects.celebration.detail}</span>
            </p>
          )}
        </div>
        <div class="deal-info">{parts.dealInfo}</div>
        <div class="note" role="status">
          {note && <p>{note}</p>}
        </div>
      </section>
      <div class="prompt">
        {view.seat !== null && seats[near]}
        {parts.choices || board.question || (
          <div class="prompt-lines">
            <p class="prompt-text">
              <span>{board.status ?? effects.notice ?? turnText(view, labels)}</span>
            </p>
            <p class="event-line" aria-live="polite">
              {board.eventLine}
            </p>
          </div>
        )}
      </div>
      <MarkedCards.Provider value={marked}>
        {view.seat === null ? <div class="near-seat">{seats[near]}</div> : parts.hand}
      </MarkedCards.Provider>
      <div class="actions">
        {board.clock}
        {board.actions ?? parts.actions}
      </div>
      {board.chat || board.coach}
      <aside class="log" aria-label={t("table.log")}>
        <div class="log-scene">{scene}</div>
        <h2>{t("table.deal", { number: view.deal_number })}</h2>
        <ol reversed>{parts.log}</ol>
      </aside>
    </main>
  );
}
