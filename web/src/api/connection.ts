import { dismissal } from "./client";

export type Link = "connecting" | "open" | "lost" | "missing";

const UNKNOWN_TABLE = 4404;
// Signed out; and banned, or without an invitation.
const DISMISSED = [4401, 4403];
const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 8000;
// A phone back from the background often holds a dead socket that still looks open.
const ANSWER_ON_WAKING_MS = 1200;

/** Jittered, so that a room full of phones does not return all at once. */
function backoff(failures: number): number {
  return Math.min(300 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}

/** Follows a stream through any loss of connection, until the returned function is called. */
export function follow<Message>(
  path: string,
  onMessage: (message: Message) => void,
  onLink: (link: Link) => void,
  onPong?: (serverTime: number) => void,
): () => void {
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
    socket = undefined;
  }

  function open() {
    hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}${path}/stream`);
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(HEARTBEAT_MS, () => ping(ANSWER_MS, retry));
      onLink("open");
      const message = JSON.parse(data);
      if ("pong" in message) onPong?.(message.pong);
      else onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code !== UNKNOWN_TABLE && !DISMISSED.includes(code)) return retry();
      stop();
      if (code === UNKNOWN_TABLE) onLink("missing");
      else dismissal.set({ code: reason });
    };
    after(ANSWER_MS, retry);
  }

  function retry() {
    hangUp();
    onLink("lost");
    after(backoff(failures++), open);
  }

  function ping(patience: number, onSilence: () => void) {
    socket?.send("ping");
    after(patience, onSilence);
  }

  function wake() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) ping(ANSWER_ON_WAKING_MS, open);
    else open();
  }

  function stop() {
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    removeEventListener("offline", retry);
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", retry);
  open();
  return stop;
}
