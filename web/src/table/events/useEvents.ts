import { type ComponentChild, createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { EventInfo, TableInfo } from "../../api/types";
import { recall, remember } from "../tableMemory";
import { useIsRecent } from "../useIsRecent";

/** An event that arrives later than this was missed. A page that polls is a little late. */
const LIVE_SECONDS = 6;

export interface TableEvent extends EventInfo {
  /** Replaces the usual words for its kind. */
  text?: ComponentChild;
}

export interface TableEvents {
  /** The oldest first. */
  all: readonly TableEvent[];
  /** The event that has just happened. */
  latest?: TableEvent | undefined;
  /** What happened while the viewer was not looking. */
  missed: readonly TableEvent[];
  /** The moves that were made for the viewer since their own last one. */
  played: readonly string[];
  dismiss(): void;
}

export const Events = createContext<TableEvents>({ all: [], missed: [], played: [], dismiss() {} });

function joined(known: readonly EventInfo[], arrived: readonly EventInfo[]): EventInfo[] {
  const byNumber = new Map([...known, ...arrived].map((event) => [event.number, event]));
  return [...byNumber.values()].sort((one, other) => one.number - other.number);
}

/** A table's events. Its updates bring the new ones, and any gap is fetched. */
export function useEvents(table: TableInfo, transport: TableTransport): TableEvents {
  // `count` is how many of the table's events `all` accounts for.
  const [{ all, count }, setLog] = useState({ all: [] as EventInfo[], count: 0 });
  const [played, setPlayed] = useState<string[]>([]);
  const [seen, setSeen] = useState(() => {
    const member = table.seat !== null || table.hosting || table.removed;
    return recall("seenEvents", table.id) ?? (member ? 0 : table.event_count);
  });
  const [missedUntil, setMissedUntil] = useState(0);
  const [latest, setLatest] = useState<EventInfo>();

  useEffect(() => {
    if (count >= table.event_count) return;
    const { events, event_count } = table;
    // Only the full log says what was played for the viewer.
    const playedFor = events.some(({ kind, mine }) => mine && /^(timed_out|stand_in)/.test(kind));
    if (events[0]?.number === count && !playedFor) {
      return setLog({ all: joined(all, events), count: event_count });
    }
    // After a failure, the next update tries again.
    transport.events().then(
      (log) => {
        setPlayed(log.played_for_you);
        setLog((known) => ({
          all: joined(known.all, log.events),
          count: Math.max(known.count, log.event_count),
        }));
      },
      () => {},
    );
  }, [table]);

  function dismiss() {
    setSeen(count);
    remember("seenEvents", table.id, count);
  }

  const unseen = all.filter(({ number }) => number >= seen);
  useEffect(() => {
    if (unseen.length === 0) return;
    const late = unseen.some(({ at }) => table.now - at > LIVE_SECONDS);
    const back = played.length > 0 && unseen.some((e) => e.mine && e.kind === "stand_in_ended");
    if (document.hidden || late || back || missedUntil > seen) return setMissedUntil(count);
    setLatest(unseen[unseen.length - 1]);
    dismiss();
  }, [count]);

  const moved = table.last_move?.by === "person" && table.last_move.seat === table.seat;
  const [openedAt] = useState(table.seq);
  useEffect(() => {
    if (!moved || table.seq === openedAt) return;
    setPlayed([]);
    if (missedUntil > seen) dismiss();
  }, [table.seq]);

  const fresh = useIsRecent(latest?.number ?? null);
  const missed = missedUntil > seen ? unseen : [];
  return { all, latest: fresh ? latest : undefined, missed, played, dismiss };
}
