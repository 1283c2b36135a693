import { t } from "../../i18n";
import { Icon } from "../../ui";
import type { Chat } from "./useChat";

export function ChatButton({ chat }: { chat: Chat }) {
  if (!chat.available) return null;
  const label = chat.unread ? t("table.chat.unread", { count: chat.unread }) : t("table.chat");
  return (
    <button
      type="button"
      class="icon-button chat-button"
      aria-label={label}
      title={label}
      aria-expanded={chat.open}
      onClick={() => chat.setOpen(!chat.open)}
    >
      <Icon name="chat" />
      {chat.unread > 0 && <b class="chat-unread">{chat.unread}</b>}
    </button>
  );
}
