import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { Hint } from "../api/types";
import { askHint } from "./api";

const WARMING_MS = 2000;

interface Answer {
  hint?: Hint;
  /** Why there is none, or none yet. */
  failure?: string;
}

/** A hint belongs to one `seq`: when the table moves on, it is gone, and so is a late answer. */
export function useHint(id: string, seq: number) {
  const [question, setQuestion] = useState<{ seq: number } | null>(null);
  const [answer, setAnswer] = useState<Answer>({});
  const open = question?.seq === seq;

  useEffect(() => {
    if (!open) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask() {
      try {
        const { hint } = await askHint(id, seq);
        if (wanted) setAnswer({ hint });
      } catch (error) {
        if (!wanted) return;
        setAnswer({ failure: errorText(error) });
        if (error instanceof ApiError && error.code === "coach_busy") {
          timer = setTimeout(ask, WARMING_MS);
        }
      }
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, open]);

  return {
    open,
    ...(open ? answer : {}),
    ask() {
      setAnswer({});
      setQuestion({ seq });
    },
    close: () => setQuestion(null),
  };
}
