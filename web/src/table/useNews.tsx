import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { rich, t } from "../i18n";
import { Said } from "./chat/ChatPanel";
import type { Chat } from "./chat/useChat";
import { usePassing } from "./usePassing";
import type { Voice } from "./voice";

/** The passing line under the prompt: a takeback, a move made by the clock, or what someone just said. */
export function useNews(table: TableInfo, voice: Voice, chat: Chat): ComponentChild {
  // Remembered, so that a quick next move does not take the notice away.
  const timeout = useRef<{ seq: number; seat: number } | null>(null);
  if (table.last_move?.by === "timeout") {
    timeout.current = { seq: table.seq, seat: table.last_move.seat };
  }
  const fresh = usePassing(timeout.current?.seq ?? null);
  const takeback = table.last_move?.by === "takeback";
  if (usePassing(takeback ? table.seq : null) && takeback) return t("coach.takenBack");
  if (fresh && timeout.current) {
    const { seat } = timeout.current;
    const missed = table.rated?.seats[seat]?.timeouts;
    if (seat === table.seat && missed) return t("rated.timeout", { missed });
    if (seat === table.seat) return t("table.timeout.mine");
    return rich("table.timeout", { name: voice.name(seat) });
  }
  return chat.latest && <Said line={chat.latest} />;
}
