import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { TableInfo } from "../api/types";
import type { TableLabels } from "../board/labels";
import { rich, t } from "../i18n";
import { ChatMessage } from "./chat/ChatPanel";
import type { Chat } from "./chat/useChat";
import { useIsRecent } from "./useIsRecent";

/** The temporary message under the prompt: a takeback, a timeout, or the latest chat message. */
export function useEventLine(table: TableInfo, labels: TableLabels, chat: Chat): ComponentChild {
  // Stored in a ref, so that a quick next move does not clear the message.
  const timeout = useRef<{ seq: number; seat: number } | null>(null);
  if (table.last_move?.by === "timeout") {
    timeout.current = { seq: table.seq, seat: table.last_move.seat };
  }
  const fresh = useIsRecent(timeout.current?.seq ?? null);
  const takeback = table.last_move?.by === "takeback";
  if (useIsRecent(takeback ? table.seq : null) && takeback) return t("coach.takenBack");
  if (fresh && timeout.current) {
    const { seat } = timeout.current;
    const missed = table.rated?.seats[seat]?.timeouts;
    if (seat === table.seat && missed) return t("rated.timeout", { missed });
    if (seat === table.seat) return t("table.timeout.mine");
    return rich("table.timeout", { name: labels.name(seat) });
  }
  return chat.latest && <ChatMessage line={chat.latest} />;
}
