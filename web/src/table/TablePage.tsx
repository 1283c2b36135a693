import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { WaitingRoom } from "../gathering/WaitingRoom";
import { t } from "../i18n";
import { FoundTable } from "../rated/FoundTable";
import { Link } from "../router";
import { Dialog, useTitle } from "../ui";
import { ChatButton } from "./chat/ChatButton";
import { ChatPanel } from "./chat/ChatPanel";
import { useChat } from "./chat/useChat";
import { Match } from "./Match";
import { wakeSound } from "./sounds";
import { useRemoved } from "./useRemoved";
import { type Live, useTable } from "./useTable";

export function TablePage({ id }: { id: string }) {
  // The key keeps anything of one match from reaching its rematch.
  return <LiveTable key={id} id={id} />;
}

function LiveTable({ id }: { id: string }) {
  const live = useTable(id);
  const { latest, link } = live;
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);
  if (link === "missing") return <NoTable why={t("table.missing")} />;
  if (latest) return <Found live={live} table={latest} />;
  return <Doorway>{t(link === "lost" ? "table.reconnecting" : "common.loading")}</Doorway>;
}

function Found({ live, table }: { live: Live; table: TableInfo }) {
  const chat = useChat(table);
  const removed = useRemoved(table);
  const { shown } = live;
  if (shown?.frame) return <Match {...{ live, table, chat, shown, removed }} frame={shown.frame} />;
  if (table.rated && (table.seat !== null || table.status === "waiting")) {
    return <FoundTable table={table} onTable={live.receive} />;
  }
  if (table.status !== "waiting") return <NoTable why={t("table.ending.closed")} />;
  return (
    <>
      <WaitingRoom table={table} onTable={live.receive} tools={<ChatButton chat={chat} />} />
      {chat.open && (
        <Dialog title={t("table.chat")} onClose={() => chat.setOpen(false)}>
          <ChatPanel chat={chat} onSay={live.say} />
        </Dialog>
      )}
      {live.link === "lost" && (
        <div class="toasts" role="status">
          <p class="toast">{t("table.reconnecting")}</p>
        </div>
      )}
    </>
  );
}

function NoTable({ why }: { why: string }) {
  useTitle(why);
  return <Doorway>{why}</Doorway>;
}

function Doorway({ children }: { children: ComponentChildren }) {
  return (
    <main class="doorway">
      <p role="status">{children}</p>
      <Link class="button button-quiet" href="/">
        {t("common.home")}
      </Link>
    </main>
  );
}
