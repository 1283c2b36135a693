import { useEffect, useState } from "preact/hooks";
import type { TableInfo } from "../../api/types";

const WARNING_SECONDS = 10;

/** Estimates the server's time, independently of the device's clock setting. */
export class ServerTime {
  private offset: number | null = null;

  /** Latency only makes a timestamp older, so the largest offset is the most accurate. */
  observe(timestamp: number): void {
    this.offset = Math.max(this.offset ?? -Infinity, timestamp - Date.now() / 1000);
  }

  /** Restarts the estimate from a pong, because the device's clock may have been changed. */
  reset(timestamp: number): void {
    this.offset = null;
    this.observe(timestamp);
  }

  now(): number {
    return Date.now() / 1000 + (this.offset ?? 0);
  }
}

export interface ClockProps {
  table: TableInfo;
  time: ServerTime;
}

/** Null when no clock runs for this turn. */
export function secondsLeft({ table, time }: ClockProps): number | null {
  const left = table.deadline === null ? table.time_left : table.deadline - time.now();
  return left === null ? null : Math.max(0, left);
}

export function isRunningOut(table: TableInfo, seconds: number | null): boolean {
  if (seconds === null || table.deadline === null) return false;
  return seconds <= Math.min(WARNING_SECONDS, (table.turn_seconds ?? 0) / 2);
}

/** The whole seconds left, rendering again as each one passes. */
export function useCountdown(clock: ClockProps): number | null {
  const [, setTicks] = useState(0);
  const left = secondsLeft(clock);
  useEffect(() => {
    if (!left || clock.table.deadline === null) return;
    const toNextSecond = ((secondsLeft(clock) ?? 0) % 1) * 1000;
    // A second may have passed between rendering and this effect.
    const passed = Math.ceil(secondsLeft(clock) ?? 0) < Math.ceil(left);
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), passed ? 0 : toNextSecond + 5);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left);
}
