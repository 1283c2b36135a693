import type { FriendsSummary } from "../api/types";
import { load, save } from "../lib/storage";

const STORAGE_KEY = "recoveryReminder";
const POSTPONED_MS = 7 * 24 * 3600_000;

/** Whether to remind the player to make a recovery code. */
export function needsReminder(summary: FriendsSummary | undefined): boolean {
  const postponed = Math.abs(Date.now() - Number(load(STORAGE_KEY).postponed)) < POSTPONED_MS;
  return Boolean(summary?.needs_recovery_code) && !postponed;
}

export function postponeReminder(): void {
  save(STORAGE_KEY, { postponed: Date.now() });
}
