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
    const fail = (failure: string) => setState({ review: null, progress: 0, failure });

    async function fetchOrStart(): Promise<ReviewInfo> {
      // Fetch first, so that opening a finished review does not create a guest.
      const info = await fetchReview(id);
      if (info.status !== "none" && (started || info.status !== "failed")) return info;
      const begun = await startReview(id);
      started = true;
      return begun;
    }

    async function poll() {
      while (active) {
        try {
          const { status, review, progress } = await fetchOrStart();
          if (status === "failed") return fail(t("review.failed"));
          setState({ review, progress });
          if (status === "done") return;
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
