/** Runs one local table: a change is checked, stored and then shown, and the computer answers. */

import { ApiError } from "../../api/client";
import type { TableListener } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import { chooseMove } from "../../engine/computer";
import { t } from "../../i18n";
import { createQueue } from "../../lib/queue";
import { recoverFromFailedImport } from "../../lib/release";
import { toast } from "../../ui";
import type { SavedMatch } from "../saved";
import { annotate, isUnsaved, loadMatch, onMatchesChanged, saveMatch } from "../storage";
import { uploadInBackground } from "../upload";
import { type LocalTable, move, restore, tableInfo } from "./play";

const RETRY_MS = 6000;

type Change = (table: LocalTable, now: number) => LocalTable;

export const now = () => Date.now() / 1000;

export class Room {
  private table: LocalTable | undefined;
  private listener: TableListener | undefined;
  private readonly enqueue = createQueue();
  /** The position for which the computer has been asked. */
  private thinkingAt: number | undefined;
  private warned = false;

  constructor(private readonly id: string) {}

  get saved(): SavedMatch | undefined {
    return this.table?.saved;
  }

  subscribe(listener: TableListener): () => void {
    this.listener = listener;
    this.warned = false;
    const missing = () => listener.onStatus("missing");
    this.read().then(() => {
      listener.onStatus("open");
      this.publish();
    }, missing);
    const unsubscribe = onMatchesChanged(() => void this.read().catch(missing));
    return () => {
      unsubscribe();
      if (this.listener === listener) this.listener = undefined;
    };
  }

  /** The table, with whatever another tab has played. */
  read(): Promise<LocalTable> {
    return this.enqueue(async () => {
      // Storage that has failed may be slow to fail again, and this page has the latest copy.
      if (this.table && isUnsaved(this.id)) return this.table;
      const saved = await loadMatch(this.id);
      if (saved && saved.revision > (this.table?.saved.revision ?? -1)) await this.adopt(saved);
      if (!this.table) throw new ApiError(404, "no_table");
      return this.table;
    });
  }

  /** If another tab was first, the change is checked again on that tab's table. */
  change(change: Change): Promise<TableInfo> {
    return this.enqueue(async () => {
      for (;;) {
        if (!this.table) throw new ApiError(404, "no_table");
        const next = change(this.table, now());
        if (next === this.table) return tableInfo(next, now());
        const current = await saveMatch(next.saved);
        if (current === next.saved) {
          this.table = next;
          this.publish();
          if (next.saved.record) uploadInBackground();
          return tableInfo(next, now());
        }
        await this.adopt(current);
      }
    });
  }

  private async adopt(saved: SavedMatch): Promise<void> {
    try {
      this.table = restore(saved);
    } catch (error) {
      if (!saved.fault) await annotate(saved, { fault: "unreadable" });
      throw error;
    }
    this.publish();
  }

  private publish(): void {
    if (!this.table || !this.listener) return;
    if (isUnsaved(this.id) && !this.warned) toast(t("offline.unsaved.text"));
    this.warned = isUnsaved(this.id);
    this.listener.onTable(tableInfo(this.table, now()));
    void this.playComputer(this.table);
  }

  private async playComputer({ saved, match }: LocalTable): Promise<void> {
    const { seq, toMove: seat } = saved;
    const level = seat === null ? null : saved.levels[seat];
    if (seat === null || !level || this.thinkingAt === seq) return;
    this.thinkingAt = seq;
    try {
      const chosen = await chooseMove(match.view(seat), level);
      await this.change((table, at) => move(table, at, seat, seq, chosen));
    } catch (error) {
      // The person took a move back or resigned, or another tab has made this move.
      if (error instanceof ApiError && error.status === 409) return;
      await recoverFromFailedImport();
      if (this.listener) toast(t("offline.computerFailed"));
      this.thinkingAt = undefined;
      setTimeout(() => this.publish(), RETRY_MS);
    }
  }
}
