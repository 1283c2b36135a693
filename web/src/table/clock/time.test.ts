import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableInfo } from "../../api/types";
import { ServerTime, secondsLeft } from "./time";

beforeEach(() => void vi.useFakeTimers({ now: 5_000_000 }));
afterEach(() => void vi.useRealTimers());

test("a delayed message does not set the clock back", () => {
  const time = new ServerTime();
  time.observe(100);
  vi.advanceTimersByTime(10_000);
  time.observe(103);
  expect(time.now()).toBe(110);
});

test("a pong corrects a device whose clock was set forward", () => {
  const time = new ServerTime();
  time.observe(100);
  vi.setSystemTime(9_000_000);
  time.reset(101);
  expect(time.now()).toBe(101);
});

test.each([
  [130, null, 30],
  [90, null, 0],
  [null, 12, 12],
  [null, null, null],
])("deadline %s and time_left %s leave %s", (deadline, time_left, left) => {
  const time = new ServerTime();
  time.observe(100);
  expect(secondsLeft({ table: { deadline, time_left } as TableInfo, time })).toBe(left);
});
