/** The page's side of the computer players. Only a view goes to their worker. */

import type { Hint, View } from "../api/types";
import type { Level } from "./bots/levels";
import type { Question, Reply } from "./worker";

/** A search ends long before this. It is for a worker that was killed, or a download that hangs. */
const TIMEOUT_MS = 20_000;

let running: Worker | undefined;

function ask<T>(question: Question): Promise<T> {
  running ??= new Worker(new URL("./worker.ts", import.meta.url));
  const worker = running;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    function finish(reply: Reply) {
      clearTimeout(timer);
      worker.removeEventListener("error", fail);
      port1.close();
      if ("error" in reply) reject(new Error(reply.error));
      else resolve(reply.answer as T);
    }
    // The next question starts another worker.
    function fail() {
      worker.terminate();
      if (running === worker) running = undefined;
      finish({ error: "The computer players' worker does not answer." });
    }
    const timer = setTimeout(fail, TIMEOUT_MS);
    worker.addEventListener("error", fail);
    port1.onmessage = ({ data }) => finish(data);
    worker.postMessage(question, [port2]);
  });
}

export const chooseMove = (view: View, level: Level) => ask<string>({ view, level });
export const askHint = (view: View) => ask<Hint>({ view });
