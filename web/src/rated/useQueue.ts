import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api/client";
import type { QueueInfo } from "../api/types";
import { navigate } from "../router";
import { sleep } from "../table/moves";
import { leaveQueue, waitInQueue } from "./api";

const RETRY_MS = 1000;

/** Keeps a ticket's place for as long as the page shows, and goes to its table. */
export function useQueue(first: QueueInfo) {
  const [queue, setQueue] = useState(first);
  const [lost, setLost] = useState(false);
  const { ticket } = queue;
  const waiting = ticket !== null && ticket.table === null;

  useEffect(() => {
    let wanted = waiting;
    async function ask() {
      while (wanted) {
        try {
          const news = await waitInQueue();
          if (!wanted) return;
          setQueue(news);
          setLost(false);
          if (!news.ticket || news.ticket.table) return;
        } catch (error) {
          // Signed out meanwhile.
          if (error instanceof ApiError && error.status === 401) {
            return setQueue({ ...queue, ticket: null });
          }
          setLost(true);
          await sleep(RETRY_MS);
        }
      }
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [waiting]);

  useEffect(() => {
    if (ticket?.table) navigate(`/t/${ticket.table}`, { replace: true });
  }, [ticket?.table]);

  // The place would lapse by itself, but someone could be paired with it meanwhile.
  const alone = useRef(false);
  alone.current = waiting && !ticket.code;
  useEffect(() => () => void (alone.current && leaveQueue().catch(() => {})), []);

  return { queue, setQueue, lost };
}
