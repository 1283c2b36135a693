import { useEffect, useMemo, useState } from "preact/hooks";
import { formatDate, formatDateTime, formatTime } from "../../i18n/dates";
import { ServerTime } from "../../table/clock/time";

/** The server's time, rendering again each second. `stamp` is from its latest message. */
export function useServerNow(stamp: number): number {
  const time = useMemo(() => new ServerTime(), []);
  useMemo(() => time.observe(stamp), [stamp]);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return time.now();
}

/** A time of day, with its date unless that is today. */
export function formatWhen(at: number, now: number): string {
  return formatDate(at) === formatDate(now) ? formatTime(at) : formatDateTime(at);
}
