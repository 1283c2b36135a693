import { ApiError, request } from "../api/client";
import { fetchTable, postToTable, tablePath } from "../api/endpoints";
import { sessionVersion } from "../api/session";
import { subscribe } from "../api/socket";
import type { TableTransport } from "../api/transport";
import type { HintInfo, TableInfo } from "../api/types";
import { joinTable, requestRematch } from "../fair";
import { sleep } from "../lib/time";

const RETRY_MS = [400, 1200, 3000];

/** Repeats a request that got no response. An error response is thrown at once. */
async function withRetries<T>(send: () => Promise<T>): Promise<T> {
  for (const delay of RETRY_MS) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "offline")) throw error;
      await sleep(delay);
    }
  }
  return send();
}

/** A table on the server: commands go over HTTP, and updates come over a WebSocket. */
export function serverTransport(id: string): TableTransport {
  const path = tablePath(id);
  const post = <T = TableInfo>(action: string, body: object = {}) =>
    request<T>("POST", `${path}/${action}`, body);

  return {
    subscribe({ onTable, onStatus, onTime }) {
      const connect = () => subscribe(path, onTable, onStatus, onTime);
      let disconnect = connect();
      // A socket keeps the session that opened it, so a visitor who becomes a guest reconnects.
      const unsubscribe = sessionVersion.subscribe(() => {
        disconnect();
        disconnect = connect();
      });
      return () => {
        unsubscribe();
        disconnect();
      };
    },
    fetch: () => fetchTable(id),

    // Retrying a move is safe, because the server accepts each `seq` once.
    move: (seq, move) => withRetries(() => post("moves", { seq, move })),
    takeBack: (seq) => post("takeback", { seq }),
    hint: async (seq) => (await post<HintInfo>("hint", { seq })).hint,
    chat: (message) => post("chat", message),
    pause: (pause) => post("pause", { pause }),
    resign: () => post("resign"),
    rematch: async (table) => ({ url: `/t/${(await requestRematch(table)).id}` }),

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
