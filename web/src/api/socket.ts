import { endSession } from "./session";

export type ConnectionStatus = "connecting" | "open" | "lost" | "missing";

const UNKNOWN_TABLE = 4404;
// 4401: signed out. 4403: banned, or not invited.
const SESSION_ENDED = [4401, 4403];
const HEARTBEAT_MS = 15_000;
const PONG_TIMEOUT_MS = 8000;
// After a phone resumes from the background, its socket is often dead but still reports open.
const RESUME_PONG_TIMEOUT_MS = 1200;

/** Jittered, so that clients do not all reconnect at once. */
function backoff(failures: number): number {
  return Math.min(300 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}

/** Subscribes to `path`'s WebSocket, and reconnects until the returned function is called. */
export function subscribe<Message>(
  path: string,
  onMessage: (message: Message) => void,
  onStatus: (status: ConnectionStatus) => void,
  onPong?: (serverTime: number) => void,
): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function schedule(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function open() {
    disconnect();
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}${path}/stream`);
    socket.onmessage = ({ data }) => {
      failures = 0;
      schedule(HEARTBEAT_MS, () => ping(PONG_TIMEOUT_MS, retry));
      onStatus("open");
      const message = JSON.parse(data);
      if ("pong" in message) onPong?.(message.pong);
      else onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code !== UNKNOWN_TABLE && !SESSION_ENDED.includes(code)) return retry();
      stop();
      if (code === UNKNOWN_TABLE) onStatus("missing");
      else endSession(reason);
    };
    schedule(PONG_TIMEOUT_MS, retry);
  }

  function retry() {
    disconnect();
    onStatus("lost");
    schedule(backoff(failures++), open);
  }

  function ping(timeoutMs: number, onTimeout: () => void) {
    socket?.send("ping");
    schedule(timeoutMs, onTimeout);
  }

  function checkConnection() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) ping(RESUME_PONG_TIMEOUT_MS, open);
    else open();
  }

  function stop() {
    disconnect();
    document.removeEventListener("visibilitychange", checkConnection);
    removeEventListener("online", checkConnection);
    removeEventListener("offline", retry);
  }

  document.addEventListener("visibilitychange", checkConnection);
  addEventListener("online", checkConnection);
  addEventListener("offline", retry);
  open();
  return stop;
}
