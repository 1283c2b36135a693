import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sessionEnd } from "./session";
import { type ConnectionStatus, openStream, type Stream } from "./socket";

let sockets: FakeSocket[];
let statuses: ConnectionStatus[];
let page: EventTarget;
let stream: Stream;
let polls: number;

class FakeSocket {
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number; reason?: string }) => void;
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
  polls = 0;
  vi.stubGlobal("fetch", async (path: string) => {
    if (path === "/api/tables/a?polling=true") polls += 1;
    return { ok: true, json: async () => ({ revision: 2 }), text: async () => "" };
  });
  stream = openStream("/api/tables/a", vi.fn(), (status) => statuses.push(status), vi.fn());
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

test("a socket that never answers is covered by polling, until one does", async () => {
  sockets[0]?.onclose?.({ code: 1006 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(polls).toBeGreaterThan(50);
  expect(statuses.filter((status) => status === "lost")).toHaveLength(1);
  expect(stream.send({})).toBeUndefined();

  page.dispatchEvent(new Event("visibilitychange"));
  sockets.at(-1)?.onmessage?.({ data: '{"revision": 2}' });
  polls = 0;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(polls).toBe(0);
});

test("a request gets the reply with its id", async () => {
  const [first, second] = [stream.send({ seq: 0 }), stream.send({ seq: 1 })];
  expect(sockets[0]?.send).toHaveBeenCalledWith('{"seq":1,"id":2}');
  sockets[0]?.onmessage?.({ data: '{"reply": 2, "status": 409, "error": {"code": "paused"}}' });
  sockets[0]?.onmessage?.({ data: '{"reply": 1, "status": 200, "error": null}' });
  await expect(second).rejects.toMatchObject({ status: 409, code: "paused" });
  await expect(first).resolves.toBeUndefined();
});

test("a socket that does not reply gets no more requests until it is heard from", async () => {
  const sent = stream.send({});
  vi.advanceTimersByTime(3000);
  await expect(sent).rejects.toMatchObject({ code: "offline" });
  expect(stream.send({})).toBeUndefined();
  sockets[0]?.onmessage?.({ data: '{"pong": 1}' });
  expect(stream.send({})).toBeDefined();
});

test("a withheld deal ends no session, and is asked for again", () => {
  sockets[0]?.onclose?.({ code: 4403, reason: "withheld" });
  expect([statuses.at(-1), sessionEnd.get()]).toEqual(["withheld", null]);
  vi.advanceTimersByTime(10_000);
  sockets[1]?.onmessage?.({ data: '{"revision": 3}' });
  expect([statuses.at(-1), polls]).toEqual(["open", 0]);
});
