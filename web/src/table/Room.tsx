import "./styles/room.css";
import "./styles/felt.css";
import "./styles/seats.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/ending.css";
import "./styles/chatting.css";

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { rich, t } from "../i18n";
import { Scene } from "../scenes";
import { type BoardProps, isMyTurn } from "./board";
import { Marked } from "./marked";
import { Seat, type SeatExtras } from "./Seat";
import { sideOf } from "./seating";
import { useKeptFocus } from "./useKeptFocus";
import { useTravel } from "./useTravel";
import type { Voice } from "./voice";

interface RoomProps {
  board: BoardProps<View>;
  clockwise: boolean;
  seatExtras?: (seat: number) => SeatExtras;
  score: ComponentChildren;
  /** What lies in the middle of the felt. */
  children: ComponentChildren;
  facts: ComponentChildren;
  /** The rule behind a wrong tap. */
  note: string;
  /** Takes the prompt's place while there is something to choose from. */
  choices?: ComponentChildren;
  hand: ComponentChildren;
  actions: ComponentChildren;
  /** List items, newest first. */
  log: ComponentChildren;
  onCancel: () => void;
}

function turnText(view: View, voice: Voice): ComponentChildren {
  if (view.to_move === null) return null;
  if (isMyTurn(view)) return t("table.yourTurn");
  return rich("table.turnOf", { name: voice.name(view.to_move) });
}

/** The furniture that both games share, and its arrangement at every size. */
export function Room({ board, clockwise, seatExtras, note, onCancel, ...parts }: RoomProps) {
  const { view, beat, voice, marked = [] } = board;
  const room = useRef<HTMLElement>(null);
  useTravel(room, view, beat);
  useKeptFocus(room);
  const scene = useMemo(() => <Scene game={view.game} />, [view.game]);

  const players = view.hand_sizes.length;
  const seats = view.hand_sizes.map((_, seat) => {
    const side = sideOf(seat, view.seat, players, clockwise);
    const open = seat === view.seat ? undefined : board.hands?.[seat];
    const extras = { ...seatExtras?.(seat), ...(open && { open }) };
    return <Seat key={side} {...{ view, seat, side, voice }} {...extras} />;
  });
  const near = view.seat ?? 0;
  return (
    <main
      ref={room}
      class="room"
      data-game={view.game}
      data-players={players}
      data-my-turn={(isMyTurn(view) && board.ready) || undefined}
      data-chat={board.chat || board.coach ? true : undefined}
      data-open={board.hands ? true : undefined}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <h1 class="visually-hidden">{t(`game.${view.game}`)}</h1>
      <header class="bar" data-title={t(`game.${view.game}`)}>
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
        <div class="middle">
          <Marked.Provider value={marked}>{parts.children}</Marked.Provider>
          {beat.moment && (
            <p class="moment">
              <strong>{beat.moment.title}</strong>
              <span>{beat.moment.detail}</span>
            </p>
          )}
        </div>
        <div class="facts">{parts.facts}</div>
        <div class="note" role="status">
          {note && <p>{note}</p>}
        </div>
      </section>
      <div class="prompt">
        {view.seat !== null && seats[near]}
        {parts.choices || board.question || (
          <div class="prompt-words">
            <p class="prompt-text">
              <span>{board.status ?? beat.notice ?? turnText(view, voice)}</span>
            </p>
            <p class="news" aria-live="polite">
              {board.news}
            </p>
          </div>
        )}
      </div>
      <Marked.Provider value={marked}>
        {view.seat === null ? <div class="near-seat">{seats[near]}</div> : parts.hand}
      </Marked.Provider>
      <div class="actions">
        {board.clock}
        {board.actions ?? parts.actions}
      </div>
      {board.chat || board.coach}
      <aside class="log" aria-label={t("table.log")}>
        <div class="log-window">{scene}</div>
        <h2>{t("table.deal", { number: view.deal_number })}</h2>
        <ol reversed>{parts.log}</ol>
      </aside>
    </main>
  );
}
