import { checkRelease } from "../lib/release";
import { type ApiError, request } from "./client";

const RETRY_MS = 3000;
// Well within the 25 seconds after which a polling page counts as offline.
const HIDDEN_POLL_MS = 10_000;
// An upgrade can fall between two polls.
const POLLS_PER_RELEASE_CHECK = 60;

/** Fetches `path` again and again, until the returned function is called. */
export function poll<Message>(
  path: string,
  intervalMs: number,
  onMessage: (message: Message) => void,
  onError: (error: ApiError) => void,
): () => void {
  let active = true;
  let successes = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function again(ms: number) {
    timer = setTimeout(fetchOnce, document.hidden ? HIDDEN_POLL_MS : ms);
  }

  function fetchOnce() {
    request<Message>("GET", `${path}?polling=true`).then(
      (message) => {
        if (!active) return;
        if (successes++ % POLLS_PER_RELEASE_CHECK === 0) void checkRelease();
        again(intervalMs);
        onMessage(message);
      },
      (error: ApiError) => {
        if (!active) return;
        successes = 0;
        again(RETRY_MS);
        onError(error);
      },
    );
  }

  fetchOnce();
  return () => {
    active = false;
    clearTimeout(timer);
  };
}
