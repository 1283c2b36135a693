import { afterEach, expect, test, vi } from "vitest";
import { chooseMove } from "./computer";
import { newMatch } from "./games/match";

const workers: FakeWorker[] = [];

class FakeWorker extends EventTarget {
  port?: MessagePort;
  terminate = vi.fn();

  constructor() {
    super();
    workers.push(this);
  }

  postMessage(_: unknown, [port]: MessagePort[]) {
    this.port = port;
  }
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a worker that fails or is silent is reported, and the next question starts another", async () => {
  vi.stubGlobal("Worker", FakeWorker);
  vi.useFakeTimers();
  const ask = () => chooseMove(newMatch("chkobba", { seed: 1, dealer: 1 }).view(0), "casual");

  const failed = ask();
  workers[0]?.dispatchEvent(new Event("error"));
  await expect(failed).rejects.toThrow("does not answer");

  const silent = ask();
  vi.runAllTimers();
  await expect(silent).rejects.toThrow("does not answer");
  expect(workers[1]?.terminate).toHaveBeenCalled();

  const answered = ask();
  workers[2]?.port?.postMessage({ answer: "5C" });
  expect(await answered).toBe("5C");
  expect(workers).toHaveLength(3);
});
