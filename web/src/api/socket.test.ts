import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type ConnectionStatus, subscribe } from "./socket";

let sockets: FakeSocket[];
let statuses: ConnectionStatus[];
let page: EventTarget;

class FakeSocket {
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  send = vi.fn();
  close = vi.fn();
  constructor() {
    sockets.push(this);
  }
}

beforeEach(() => {
  [sockets, statuses, page] = [[], [], new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", page);
  vi.stubGlobal("location", { origin: "http://club.test" });
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("removeEventListener", vi.fn());
  subscribe("/api/tables/a", vi.fn(), (status) => statuses.push(status), vi.fn());
  sockets[0]?.onmessage?.({ data: '{"revision": 1}' });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a socket that stops answering is replaced", () => {
  vi.advanceTimersByTime(25_000);
  expect(sockets[0]?.send).toHaveBeenCalledWith("ping");
  expect(statuses).toEqual(["open", "lost"]);
  expect(sockets).toHaveLength(2);
});

test("a page that becomes visible reconnects without the backoff", () => {
  sockets[0]?.onclose?.({ code: 1006 });
  page.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(2);
});

test.each([
  ["keeps a socket that answers", true, 1],
  ["soon replaces one that only looks open", false, 2],
])("a page that becomes visible %s", (_, answers, opened) => {
  page.dispatchEvent(new Event("visibilitychange"));
  if (answers) sockets[0]?.onmessage?.({ data: '{"pong": 1}' });
  vi.advanceTimersByTime(1500);
  expect(sockets).toHaveLength(opened);
});

test("an unknown table is not asked for again", () => {
  sockets[0]?.onclose?.({ code: 4404 });
  page.dispatchEvent(new Event("visibilitychange"));
  vi.runAllTimers();
  expect(statuses.at(-1)).toBe("missing");
  expect(sockets).toHaveLength(1);
});
