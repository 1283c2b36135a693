import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { Review, ReviewInfo } from "../api/types";
import { t } from "../i18n";
import { sleep } from "../lib/time";
import { fetchReview, startReview } from "./api";

const POLL_MS = 700;
const RETRY_MS = 2500;
const TRANSIENT_ERRORS = ["coach_busy", "offline"];

interface Progress {
  review: Review | null;
  progress: number;
  /** The review is an earlier release's, and a new one is being made. */
  outdated?: boolean;
  failure?: string;
}

export type ReviewState = Progress & { retry: () => void };

/** Polls a match's review until it is done, and starts it if necessary. */
export function useReview(id: string): ReviewState {
  const [state, setState] = useState<Progress>({ review: null, progress: 0 });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let active = true;
    let started = false;
    const fail = (failure: string) => setState(({ review }) => ({ review, progress: 0, failure }));

    async function fetchOrStart(): Promise<ReviewInfo> {
      // Fetch first, so that opening a finished review does not create a guest.
      const info = await fetchReview(id);
      const stale = info.outdated || info.status === "failed";
      if (info.status !== "none" && (started || !stale)) return info;
      // An earlier release's review is shown even if no new one can be had.
      if (info.review) setState({ review: info.review, progress: 1, outdated: true });
      const begun = await startReview(id);
      started = true;
      return begun;
    }

    async function poll() {
      while (active) {
        try {
          const { status, review, progress, outdated } = await fetchOrStart();
          if (status === "failed") return fail(t("review.failed"));
          setState((old) => (outdated && old.review ? old : { review, progress, outdated }));
          if (status === "done" && !outdated) return;
          await sleep(POLL_MS);
        } catch (error) {
          if (!(error instanceof ApiError && TRANSIENT_ERRORS.includes(error.code))) {
            return fail(errorText(error));
          }
          await sleep(RETRY_MS);
        }
      }
    }
    poll();
    return () => {
      active = false;
    };
  }, [attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
