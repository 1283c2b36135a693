import type { TableInfo, View } from "../api/types";
import type { Frame } from "../board/board";
import { createStore } from "../lib/store";
import { isClientPaced } from "./participants";
import { recall, remember } from "./tableMemory";

export interface Displayed {
  table: TableInfo;
  /** Null until the cards are dealt. */
  frame: Frame | null;
  /** Whether this is the latest state, with nothing left to animate. */
  current: boolean;
  /** The view whose score sheet is open. */
  sheet: View | null;
}

type FrameBuilder = (before: View | null, after: View, table: TableInfo) => Frame[];

const THINKING_MS = 520;
/**
 * Longer than any run of bot moves. A client that lags by this many updates skips to the latest.
 */
const MAX_BACKLOG = 24;

/** Of two copies of one revision, prefer the player's or the host's to a spectator's. */
function supersedes(table: TableInfo, previous: TableInfo): boolean {
  if (table.revision !== previous.revision) return table.revision > previous.revision;
  return (table.seat !== null && previous.seat === null) || (table.hosting && !previous.hosting);
}

/** Queues a table's updates, and plays them as timed frames. */
export class Playback {
  readonly displayed = createStore<Displayed | null>(null);
  readonly latest = createStore<TableInfo | null>(null);
  private updates: TableInfo[] = [];
  /** The update being animated. `frames` holds its remaining frames. */
  private animating: TableInfo | null = null;
  private frames: Frame[] = [];
  private sheet: View | null = null;
  /** When the queue became empty. */
  private idleSince: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `tempo` multiplies every pause. */
  constructor(
    private readonly framesFor: FrameBuilder,
    private readonly durationScale: () => number,
  ) {}

  receive(table: TableInfo): void {
    const previous = this.latest.get();
    if (previous && !supersedes(table, previous)) return;
    this.latest.set(table);
    const sheet = table.view?.last_sheet?.deal_number;
    if (!previous && sheet !== undefined && recall("unreadSheet", table.id) !== undefined) {
      this.sheet = table.view;
    } else if (previous?.view && sheet !== previous.view.last_sheet?.deal_number) {
      remember("unreadSheet", table.id, sheet);
    }
    if (previous && table.seq !== previous.seq && table.last_move?.by === "takeback") {
      this.takeBack(table);
      return;
    }
    const missed = !previous?.view || table.seq > previous.seq + 1;
    // A match that reaches its limit ends with a move, like any other.
    const cutShort = table.ending && table.ending.reason !== "limit" && !previous?.ending;
    const interrupted = table.seat !== previous?.seat || cutShort;
    if (missed || interrupted || this.updates.length >= MAX_BACKLOG) {
      this.jump(table);
      return;
    }
    // Chat and presence are read from `latest`, so they do not affect the animation.
    if (table.seq === previous.seq) return;
    this.updates.push(table);
    this.updateDisplayed({ current: false });
    if (this.timer === undefined) this.advance();
  }

  closeSheet(): void {
    const latest = this.latest.get();
    // A later sheet may be waiting for its animation.
    if (latest && latest.view?.last_sheet?.deal_number === this.sheet?.last_sheet?.deal_number) {
      remember("unreadSheet", latest.id);
    }
    this.sheet = null;
    this.updateDisplayed({ sheet: null });
    if (this.timer === undefined) this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private updateDisplayed(change: Partial<Displayed>): void {
    const displayed = this.displayed.get();
    if (displayed) this.displayed.set({ ...displayed, ...change });
  }

  private jump(table: TableInfo): void {
    this.stop();
    const seen = this.displayed.get()?.frame?.view;
    const { view } = table;
    if (seen && view?.last_sheet && view.last_sheet.deal_number !== seen.last_sheet?.deal_number) {
      this.sheet = view;
    }
    this.updates = [];
    this.idleSince = null;
    this.animating = table;
    this.frames = view ? this.framesFor(null, view, table) : [];
    this.show(table);
  }

  /** A takeback has no animation and no score sheet. */
  private takeBack(table: TableInfo): void {
    this.stop();
    this.updates = [];
    this.idleSince = null;
    this.sheet = null;
    this.animating = table;
    this.frames = table.view ? [{ view: table.view, hold: 0 }] : [];
    this.show(table);
  }

  private advance(): void {
    this.timer = undefined;
    const before = this.animating;
    if (!before || (this.sheet && isClientPaced(before) && before.seat !== null)) return;
    if (this.frames.length > 0) {
      this.show(before);
      return;
    }
    const table = this.updates.shift();
    this.idleSince ??= performance.now();
    if (!table?.view) return;
    // Subtract the bot's real thinking time from the simulated one.
    const waited = performance.now() - this.idleSince;
    this.idleSince = null;
    this.animating = table;
    this.frames = this.framesFor(before.view, table.view, table);
    const thinks = isClientPaced(table) && before.to_move !== table.seat;
    if (thinks) this.wait(THINKING_MS * (1 + Math.random() / 2), waited);
    else this.show(table);
  }

  private show(table: TableInfo): void {
    const frame = this.frames.shift() ?? null;
    if (frame?.sheet) this.sheet = frame.view;
    // The end-of-match dialog already includes the last sheet.
    if (table.status === "finished") this.sheet = null;
    const current = this.frames.length === 0 && this.updates.length === 0;
    this.displayed.set({ table, frame, current, sheet: this.sheet });
    // When the server sets the pace, a backlog speeds up the animation.
    const hurry = isClientPaced(table) ? 1 : (1 + this.updates.length) ** 2;
    this.wait((frame?.hold ?? 0) / hurry);
  }

  private wait(ms: number, waited = 0): void {
    this.timer = setTimeout(() => this.advance(), Math.max(0, ms * this.durationScale() - waited));
  }
}
