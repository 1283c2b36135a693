import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../../api/client";
import type { Review, ReviewInfo } from "../../api/types";
import { t } from "../../i18n";
import { sleep } from "../../table/moves";
import { fetchReview, startReview } from "../api";

const POLL_MS = 700;
const PATIENCE_MS = 2500;
const PASSING = ["coach_busy", "offline"];

interface Progress {
  review: Review | null;
  progress: number;
  failure?: string;
}

export type Reviewing = Progress & { retry: () => void };

/** Follows a match's review until it is done, starting it if nobody has. */
export function useReview(id: string): Reviewing {
  const [state, setState] = useState<Progress>({ review: null, progress: 0 });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    let started = false;
    const fail = (failure: string) => setState({ review: null, progress: 0, failure });

    async function look(): Promise<ReviewInfo> {
      // Looking first spares whoever follows a link to a finished review from becoming a guest.
      const info = await fetchReview(id);
      if (info.status !== "none" && (started || info.status !== "failed")) return info;
      const begun = await startReview(id);
      started = true;
      return begun;
    }

    async function follow() {
      while (wanted) {
        try {
          const { status, review, progress } = await look();
          if (status === "failed") return fail(t("review.failed"));
          setState({ review, progress });
          if (status === "done") return;
          await sleep(POLL_MS);
        } catch (error) {
          if (!(error instanceof ApiError && PASSING.includes(error.code))) {
            return fail(errorText(error));
          }
          await sleep(PATIENCE_MS);
        }
      }
    }
    follow();
    return () => {
      wanted = false;
    };
  }, [attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
