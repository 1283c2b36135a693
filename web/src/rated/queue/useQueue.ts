import { useEffect, useRef, useState } from "preact/hooks";
import type { QueueInfo } from "../../api/types";
import { navigate } from "../../lib/navigation";
import { sleep } from "../../lib/time";
import { cancelledHere, leaveQueue, searchedHere, waitInQueue } from "../api";

const RETRY_MS = 1000;

/** Keeps a queue ticket alive while mounted, and navigates to its table once it is paired. */
export function useQueue(first: QueueInfo) {
  const [queue, setQueue] = useState(first);
  const [lost, setLost] = useState(false);
  const [stopped, setStopped] = useState(false);
  const { ticket } = queue;
  const waiting = ticket !== null && ticket.table === null;

  useEffect(() => {
    let active = waiting;
    if (waiting) setStopped(false);
    async function ask() {
      while (active) {
        try {
          const update = await waitInQueue();
          if (!active) return;
          setQueue(update);
          setLost(false);
          setStopped(!update.ticket && !cancelledHere());
          if (!update.ticket || update.ticket.table) return;
        } catch {
          setLost(true);
          await sleep(RETRY_MS);
        }
      }
    }
    void ask();
    return () => {
      active = false;
    };
  }, [waiting]);

  useEffect(() => {
    if (ticket?.table) navigate(`/t/${ticket.table}`, { replace: true });
  }, [ticket?.table]);

  // Leave on unmount. The ticket would expire anyway, but it could be paired before then.
  // A search that another tab began is left to that tab.
  const alone = useRef(false);
  alone.current = waiting && !ticket.code && searchedHere();
  useEffect(() => () => void (alone.current && leaveQueue().catch(() => {})), []);

  return { queue, setQueue, lost, stopped };
}
