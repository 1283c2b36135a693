import { useEffect, useState } from "preact/hooks";
import { identity } from "../api/client";
import type { TableSummary } from "../api/types";
import { useStore } from "../store";

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 8000;

export interface LiveLobby {
  /** Unset until the first answer. */
  tables?: TableSummary[];
  lost?: boolean;
}

/** The public tables, kept up to date for as long as the page is in sight. */
export function useLobby(): LiveLobby {
  const [lobby, setLobby] = useState<LiveLobby>({});
  const guest = useStore(identity);
  useEffect(() => {
    let socket: WebSocket | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;

    function after(ms: number, action: () => void) {
      clearTimeout(timer);
      timer = setTimeout(action, ms);
    }
    function hangUp() {
      clearTimeout(timer);
      if (!socket) return;
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    function retry() {
      hangUp();
      setLobby(({ tables }) => ({ tables, lost: true }));
      after(Math.min(500 * 2 ** failures++, 15_000) * (0.5 + Math.random()), open);
    }
    function ping() {
      socket?.send("ping");
      after(ANSWER_MS, retry);
    }
    function open() {
      hangUp();
      if (document.hidden) return;
      socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/lobby/stream`);
      socket.onmessage = ({ data }) => {
        failures = 0;
        after(HEARTBEAT_MS, ping);
        const { tables } = JSON.parse(data);
        if (tables) setLobby({ tables });
      };
      socket.onclose = retry;
      after(ANSWER_MS, retry);
    }

    open();
    document.addEventListener("visibilitychange", open);
    addEventListener("online", open);
    return () => {
      hangUp();
      document.removeEventListener("visibilitychange", open);
      removeEventListener("online", open);
    };
  }, [guest]);
  return lobby;
}
