import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import type { TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { t } from "../../i18n";
import { ChatMessage } from "../chat/ChatPanel";
import type { Chat } from "../chat/useChat";
import { useIsRecent } from "../useIsRecent";
import { eventText } from "./eventText";
import { Events } from "./useEvents";

/** The temporary message under the prompt: a takeback, an event, or the latest chat message. */
export function useEventLine(table: TableInfo, labels: TableLabels, chat: Chat): ComponentChild {
  const { latest } = useContext(Events);
  const takeback = table.last_move?.by === "takeback";
  if (useIsRecent(takeback ? table.seq : null) && takeback) return t("coach.takenBack");
  if (!latest) return chat.latest && <ChatMessage line={chat.latest} />;
  const missed = table.rated?.seats[latest.seat ?? -1]?.timeouts;
  if (latest.kind === "timed_out" && latest.mine && missed) return t("rated.timeout", { missed });
  return eventText(latest, labels);
}
