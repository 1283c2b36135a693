import { checkRelease } from "../lib/release";
import { ApiError, apiError } from "./client";
import { poll } from "./polling";
import { endSession, SIGNED_OUT } from "./session";

/**
 * "open" means that updates arrive, over the socket or by polling. "withheld" is a duplicate
 * deal that other tables have yet to play, which opens by itself once they have.
 */
export type ConnectionStatus = "connecting" | "open" | "lost" | "missing" | "withheld";

const UNKNOWN_TABLE = 4404;
const UNAUTHENTICATED = 4401;
// Banned, or not invited.
const FORBIDDEN = 4403;
const WITHHELD = "withheld";
const WITHHELD_RETRY_MS = 10_000;
const HEARTBEAT_MS = 15_000;
const PONG_TIMEOUT_MS = 8000;
// After a phone resumes from the background, its socket is often dead but still reports open.
const RESUME_PONG_TIMEOUT_MS = 1200;
// Some networks neither refuse a WebSocket nor let it through.
const POLL_AFTER_MS = 2500;
const TABLE_POLL_MS = 1000;
const LIST_POLL_MS = 4000;
const REPLY_TIMEOUT_MS = 3000;
const MAX_BACKOFF_MS = 5000;
const MAX_BACKOFF_WHILE_POLLING_MS = 30_000;

export interface Stream {
  /**
   * Sends a request over the socket, and resolves once the server has accepted it. Rejects with an
   * `ApiError`, "offline" if no reply comes. Returns nothing if the socket is not known to work.
   */
  send(body: object): Promise<void> | undefined;
  close(): void;
}

/**
 * Delivers what `path` shows at each change, until it is closed. It uses the WebSocket at
 * `path`/stream, and polls `path` itself for as long as no socket can be opened.
 */
export function openStream<Message>(
  path: string,
  onMessage: (message: Message) => void,
  onStatus: (status: ConnectionStatus) => void,
  onPong?: (serverTime: number) => void,
  pollMs = TABLE_POLL_MS,
  onRefused = endSession,
): Stream {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pollTimer: ReturnType<typeof setTimeout> | undefined;
  let stopPolling: (() => void) | undefined;
  let pollingWorks = false;
  let socketWorks = false;
  let reconnected = false;
  let failures = 0;
  let lastId = 0;
  /** What to call with each request's outcome, by its id. */
  const pending = new Map<number, (error?: ApiError) => void>();

  function schedule(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function distrustSocket() {
    socketWorks = false;
    for (const settle of pending.values()) settle(new ApiError(0, "offline"));
  }

  function disconnect() {
    clearTimeout(timer);
    clearTimeout(pollTimer);
    distrustSocket();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
    reconnected = true;
  }

  function startPolling() {
    stopPolling ??= poll<Message>(
      path,
      pollMs,
      (message) => {
        pollingWorks = true;
        onStatus("open");
        onMessage(message);
      },
      ({ status, code }) => {
        pollingWorks = false;
        if (code === WITHHELD) return withhold();
        // After a 403 the request has already ended the session.
        if (status === 403 || status === 404) close();
        onStatus(status === 404 ? "missing" : "lost");
      },
    );
  }

  function endPolling() {
    clearTimeout(pollTimer);
    stopPolling?.();
    stopPolling = undefined;
    pollingWorks = false;
  }

  function receive({ data }: MessageEvent<string>) {
    failures = 0;
    socketWorks = true;
    endPolling();
    // An upgrade of the server closes every socket.
    if (reconnected) void checkRelease();
    reconnected = false;
    schedule(HEARTBEAT_MS, () => ping(PONG_TIMEOUT_MS, retry));
    onStatus("open");
    const message = JSON.parse(data);
    if ("pong" in message) onPong?.(message.pong);
    else if (!("reply" in message)) onMessage(message);
    else pending.get(message.reply)?.(message.error && apiError(message.status, message.error));
  }

  function open() {
    disconnect();
    try {
      socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}/stream`);
    } catch {
      // A browser's own policy may forbid it.
      return startPolling();
    }
    socket.onmessage = receive;
    socket.onclose = ({ code, reason }) => {
      if (reason === WITHHELD) return withhold();
      if (![UNKNOWN_TABLE, UNAUTHENTICATED, FORBIDDEN].includes(code)) return retry();
      close();
      if (code === UNKNOWN_TABLE) onStatus("missing");
      else onRefused(code === FORBIDDEN ? reason : SIGNED_OUT);
    };
    schedule(PONG_TIMEOUT_MS, retry);
    pollTimer = setTimeout(startPolling, POLL_AFTER_MS);
  }

  function withhold() {
    disconnect();
    endPolling();
    onStatus(WITHHELD);
    schedule(WITHHELD_RETRY_MS, open);
  }

  function retry() {
    // A socket that worked gets a second chance first, so that a restart brings no rush of polls.
    if (!socketWorks) startPolling();
    disconnect();
    if (!pollingWorks) onStatus("lost");
    const longest = pollingWorks ? MAX_BACKOFF_WHILE_POLLING_MS : MAX_BACKOFF_MS;
    // Jittered, so that clients do not all reconnect at once.
    schedule(Math.min(300 * 2 ** failures++, longest) * (0.75 + Math.random() / 2), open);
  }

  function ping(timeoutMs: number, onTimeout: () => void) {
    socket?.send("ping");
    schedule(timeoutMs, onTimeout);
  }

  function checkConnection() {
    if (document.hidden) return;
    if (stopPolling) {
      endPolling();
      startPolling();
    }
    if (socket?.readyState === WebSocket.OPEN) ping(RESUME_PONG_TIMEOUT_MS, open);
    else open();
  }

  function send(body: object) {
    if (!socketWorks) return undefined;
    const id = ++lastId;
    socket?.send(JSON.stringify({ ...body, id }));
    return new Promise<void>((resolve, reject) => {
      const timeout = setTimeout(() => {
        distrustSocket();
        // The server may only be slow, so the socket is kept if it answers.
        ping(PONG_TIMEOUT_MS, retry);
      }, REPLY_TIMEOUT_MS);
      pending.set(id, (error) => {
        clearTimeout(timeout);
        pending.delete(id);
        if (error) reject(error);
        else resolve();
      });
    });
  }

  function close() {
    disconnect();
    endPolling();
    document.removeEventListener("visibilitychange", checkConnection);
    removeEventListener("online", checkConnection);
    removeEventListener("offline", retry);
  }

  document.addEventListener("visibilitychange", checkConnection);
  addEventListener("online", checkConnection);
  addEventListener("offline", retry);
  open();
  return { send, close };
}

/** `openStream` for a list, which is polled less often. Returns the function that closes it. */
export function subscribe<Message>(
  path: string,
  onMessage: (message: Message) => void,
  onStatus: (status: ConnectionStatus) => void,
): () => void {
  return openStream(path, onMessage, onStatus, undefined, LIST_POLL_MS).close;
}
