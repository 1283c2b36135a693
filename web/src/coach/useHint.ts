import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { TableTransport } from "../api/transport";
import type { Hint } from "../api/types";

const RETRY_MS = 2000;

interface Answer {
  hint?: Hint;
  /** Why there is no hint, or none yet. */
  failure?: string;
}

/** A hint is valid for one `seq`. After the next move it is dropped, as is a late response. */
export function useHint(transport: TableTransport, seq: number) {
  const [question, setQuestion] = useState<{ seq: number } | null>(null);
  const [answer, setAnswer] = useState<Answer>({});
  const open = question?.seq === seq;

  useEffect(() => {
    if (!open) return;
    let active = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask() {
      try {
        const hint = await transport.hint(seq);
        if (active) setAnswer({ hint });
      } catch (error) {
        if (!active) return;
        setAnswer({ failure: errorText(error) });
        if (error instanceof ApiError && error.code === "coach_busy") {
          timer = setTimeout(ask, RETRY_MS);
        }
      }
    }
    ask();
    return () => {
      active = false;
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
