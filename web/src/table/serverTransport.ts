import { request } from "../api/client";
import { fetchMe, fetchTable, postToTable, tablePath } from "../api/endpoints";
import { sessionVersion, signedIn } from "../api/session";
import { openStream, type Stream } from "../api/socket";
import type { TableTransport } from "../api/transport";
import type { HintInfo, TableInfo } from "../api/types";
import { joinTable, requestRematch } from "../fair";

/** A table on the server. Updates and moves use its stream, and other commands HTTP. */
export function serverTransport(id: string): TableTransport {
  const path = tablePath(id);
  const post = <T = TableInfo>(action: string, body: object = {}) =>
    request<T>("POST", `${path}/${action}`, body);

  let stream: Stream | undefined;
  let streamed: TableInfo | undefined;

  return {
    subscribe({ onTable, onStatus, onTime }) {
      function receive(table: TableInfo) {
        if (table.seat !== null) signedIn.set(true);
        // A device that was signed out while it had no socket is shown the table as a visitor.
        else if (streamed && streamed.seat !== null) fetchMe().catch(() => {});
        streamed = table;
        onTable(table);
      }
      function connect() {
        stream?.close();
        stream = openStream(path, receive, onStatus, onTime);
      }
      connect();
      // A socket keeps the session that opened it, so a visitor who becomes a guest reconnects.
      const unsubscribe = sessionVersion.subscribe(connect);
      return () => {
        unsubscribe();
        stream?.close();
      };
    },
    fetch: () => fetchTable(id),
    events: () => request("GET", `${path}/events`),

    async move(seq, move) {
      // A socket opened before another tab made this browser's guest has no seat, and cannot move.
      const sent = streamed?.seat === null ? undefined : stream?.send({ seq, move });
      if (!sent) return post("moves", { seq, move });
      await sent;
      // The table comes before the reply, unless this reader is far behind.
      return streamed && streamed.seq > seq ? streamed : fetchTable(id);
    },
    takeBack: (seq) => post("takeback", { seq }),
    hint: async (seq) => (await post<HintInfo>("hint", { seq })).hint,
    chat: (message) => post("chat", message),
    pause: (pause) => post("pause", { pause }),
    resign: () => post("resign"),
    rematch: async (table) => ({ url: `/t/${(await requestRematch(table)).id}` }),
    declineRematch: () => request("DELETE", `${path}/rematch`),

    join: joinTable,
    leave: () => post("leave"),
    reclaimSeat: () => post("return"),
    block: (seat, blocked) => postToTable(id, "block", { seat, blocked }),
    invite: () => post("invite"),

    start: () => postToTable(id, "start"),
    close: () => postToTable(id, "close"),
    giveSeat: (seat, to, remove) => postToTable(id, "give", { seat, to, remove }),
    swapSeats: (seat, other) => postToTable(id, "swap", { seat, other }),
    makeHost: (seat) => postToTable(id, "host", { seat }),

    record: () => request("GET", `${path}/record`),
    recordUrl: () => `${path}/record`,
  };
}
