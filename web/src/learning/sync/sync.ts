/** Exchanges results with the club. Sending one twice changes nothing, so a lost answer is harmless. */

import { useEffect } from "preact/hooks";
import { request } from "../../api/client";
import { sessionVersion } from "../../api/session";
import type { LearningInfo, LearningResults } from "../../api/types";
import { createQueue } from "../../lib/queue";
import { clubUnreachable } from "../../lib/reachability";
import { isStaticSite } from "../../lib/site";
import { useStore } from "../../lib/store";
import { sleep } from "../../lib/time";
import { changeDevice, type Learning, learning, NOBODY, readDevice, refresh } from "./device";
import { merge, type Result } from "./results";

const PATH = "/api/me/learning";
const BATCH = 100;
/** How long a page waits for the club before it goes by what this browser knows. */
const MAX_WAIT_MS = 1500;

async function download(): Promise<void> {
  const version = sessionVersion.get();
  const info = await request<LearningInfo>("GET", PATH);
  if (version !== sessionVersion.get()) return download();
  const owner = info.owner ?? NOBODY;
  changeDevice(({ unsent }) => ({
    owner,
    results: info.results,
    ownPuzzles: info.own_puzzles,
    unsent: { ...unsent, [NOBODY]: [], [owner]: merge(unsent[owner] ?? [], unsent[NOBODY] ?? []) },
  }));
}

async function upload(): Promise<void> {
  const { owner, unsent } = readDevice();
  const batch = unsent[owner]?.slice(0, BATCH) ?? [];
  if (owner === NOBODY || batch.length === 0) return;
  const kept = await request<LearningResults>("POST", PATH, { owner, results: batch });
  const sent = new Set(batch.map((each) => JSON.stringify(each)));
  changeDevice((now) => ({
    results: now.owner === owner ? merge(now.results, kept.results) : now.results,
    unsent: {
      ...now.unsent,
      [owner]: now.unsent[owner]?.filter((each) => !sent.has(JSON.stringify(each))),
    },
  }));
  return upload();
}

const queue = createQueue();

/** One exchange at a time. After a failure the results stay unsent, until the next. */
async function enqueue(exchange: () => Promise<void>): Promise<void> {
  if (!isStaticSite) await queue(exchange).catch(() => {});
}

export function sync(): Promise<void> {
  refresh();
  return enqueue(() => download().then(upload));
}

/** The results with those of the guest's other devices, if the club answers soon. */
export async function syncedLearning(): Promise<Learning> {
  const synced = sync();
  if (!clubUnreachable.get()) await Promise.race([synced, sleep(MAX_WAIT_MS)]);
  return learning.get();
}

export function useLearning(): Learning {
  useEffect(() => void sync(), []);
  return useStore(learning);
}

/** Returns false if the result is lost when the page is closed. */
export function record(result: Omit<Result, "at">): boolean {
  const { game, kind, item, value } = result;
  const made = { game, kind, item, at: Date.now() / 1000, value };
  const isSaved = changeDevice(({ owner, unsent }) => ({
    unsent: { ...unsent, [owner]: merge(unsent[owner] ?? [], [made]) },
  }));
  void enqueue(upload);
  return isSaved || readDevice().owner !== NOBODY;
}
