import type { ComponentChildren } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { TableTransport } from "../api/transport";
import type { TableInfo } from "../api/types";
import { useAudioUnlock } from "../board/sounds";
import { FriendsInWaitingRoom } from "../friends/lazy";
import { t } from "../i18n";
import { clubUnreachable } from "../lib/reachability";
import { useStore } from "../lib/store";
import { useWakeLock } from "../lib/useWakeLock";
import { WaitingRoom } from "../lobby/WaitingRoom";
import { HomeLink } from "../page/HomeLink";
import { MatchFound } from "../rated/queue/MatchFound";
import { Dialog, useTitle } from "../ui";
import { ClosedTable } from "./ClosedTable";
import { ChatButton } from "./chat/ChatButton";
import { ChatPanel } from "./chat/ChatPanel";
import { useChat } from "./chat/useChat";
import { eventText } from "./events/eventText";
import { Events, useEvents } from "./events/useEvents";
import { Match } from "./Match";
import type { TournamentTableProps } from "./tournamentParts";
import { useReloadBetweenTurns } from "./useReloadBetweenTurns";
import { type TableController, useTable } from "./useTable";

type RenderTournament = (props: TournamentTableProps) => ComponentChildren;

interface TablePageProps {
  transport: TableTransport;
  /** Renders a table that belongs to a tournament. */
  tournament?: RenderTournament;
  /** Whether the match is on this device. */
  local?: boolean;
}

export function TablePage({ transport, tournament, local }: TablePageProps) {
  const unreachable = useStore(clubUnreachable) && !local;
  // Loading more messages renders the route again, and only the first transport has the socket.
  const controller = useTable(useRef(transport).current);
  const { latest, status } = controller;
  useAudioUnlock();
  if (status === "missing") return <NoTable why={t(local ? "offline.missing" : "table.missing")} />;
  if (status === "withheld") return <NoTable why={t("error.withheld")} />;
  if (latest) return <TableWithEvents {...{ controller, tournament }} table={latest} />;
  if (unreachable) return <TableStatus>{t("offline.serverTable")}</TableStatus>;
  return (
    <TableStatus>{t(status === "lost" ? "table.reconnecting" : "common.loading")}</TableStatus>
  );
}

interface LoadedProps {
  controller: TableController;
  table: TableInfo;
  tournament: RenderTournament | undefined;
}

function TableWithEvents(props: LoadedProps) {
  return (
    <Events.Provider value={useEvents(props.table, props.controller.transport)}>
      <LoadedTable {...props} />
    </Events.Provider>
  );
}

function LoadedTable({ controller, table, tournament }: LoadedProps) {
  const chat = useChat(table);
  const { removed } = table;
  const { latest } = useContext(Events);
  const { displayed, transport } = controller;
  useWakeLock(table.status === "playing" && !table.paused);
  useReloadBetweenTurns(table, controller.sending, displayed?.current === false);
  if (table.tournament) return tournament?.({ controller, table, chat, place: table.tournament });
  if (displayed?.frame)
    return <Match {...{ controller, table, chat, displayed, removed }} frame={displayed.frame} />;
  if (table.rated && (table.seat !== null || table.status === "waiting")) {
    return <MatchFound {...{ table, transport }} onTable={controller.receive} />;
  }
  if (table.status !== "waiting") return <ClosedTable table={table} />;
  return (
    <>
      <WaitingRoom
        {...{ table, transport }}
        onTable={controller.receive}
        news={latest && !latest.mine && eventText(latest)}
        tools={<ChatButton chat={chat} />}
      >
        <FriendsInWaitingRoom table={table} onTable={controller.receive} />
      </WaitingRoom>
      {chat.open && (
        <Dialog title={t("table.chat")} onClose={() => chat.setOpen(false)}>
          <ChatPanel chat={chat} onSend={controller.chat} />
        </Dialog>
      )}
      {controller.status === "lost" && (
        <div class="toasts" role="status">
          <p class="toast">{t("table.reconnecting")}</p>
        </div>
      )}
    </>
  );
}

function NoTable({ why }: { why: string }) {
  useTitle(why);
  return <TableStatus>{why}</TableStatus>;
}

function TableStatus({ children }: { children: ComponentChildren }) {
  return (
    <main class="status-page">
      <p role="status">{children}</p>
      <HomeLink />
    </main>
  );
}
