import type { TableInfo, View } from "../api/types";
import { createStore } from "../store";
import type { Frame } from "./board";
import { pacedHere } from "./company";

export interface Shown {
  table: TableInfo;
  /** Null until the cards are dealt. */
  frame: Frame | null;
  /** Whether this is the table as it now stands, with nothing more to tell. */
  current: boolean;
  /** The view whose score sheet is being read. */
  sheet: View | null;
}

type Script = (before: View | null, after: View, table: TableInfo) => Frame[];

const THINKING_MS = 520;
/** More updates than any run of computer moves makes: whoever lags by this many skips ahead. */
const MAX_BACKLOG = 24;

/** Of two copies of one revision, the player's own tells more than a spectator's. */
function supersedes(table: TableInfo, previous: TableInfo): boolean {
  if (table.revision !== previous.revision) return table.revision > previous.revision;
  return (table.seat !== null && previous.seat === null) || (table.hosting && !previous.hosting);
}

/** Turns a table's updates, however they arrive, into frames at a pace that a person can follow. */
export class Playback {
  readonly shown = createStore<Shown | null>(null);
  readonly latest = createStore<TableInfo | null>(null);
  private updates: TableInfo[] = [];
  /** The update being told, and its frames that are still to come. */
  private telling: TableInfo | null = null;
  private frames: Frame[] = [];
  private sheet: View | null = null;
  /** Since when there has been nothing to tell. */
  private idleSince: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `tempo` multiplies every pause. */
  constructor(
    private readonly script: Script,
    private readonly tempo: () => number,
  ) {}

  receive(table: TableInfo): void {
    const previous = this.latest.get();
    if (previous && !supersedes(table, previous)) return;
    this.latest.set(table);
    if (previous && table.seq !== previous.seq && table.last_move?.by === "takeback") {
      this.takeBack(table);
      return;
    }
    const missed = !previous?.view || table.seq > previous.seq + 1;
    const upset = table.seat !== previous?.seat || (table.ending && !previous?.ending);
    if (missed || upset || this.updates.length >= MAX_BACKLOG) {
      this.jump(table);
      return;
    }
    // Talk and presence are read from `latest`: they neither hurry the cards nor hold up a turn.
    if (table.seq === previous.seq) return;
    this.updates.push(table);
    this.amend({ current: false });
    if (this.timer === undefined) this.advance();
  }

  closeSheet(): void {
    this.sheet = null;
    this.amend({ sheet: null });
    if (this.timer === undefined) this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private amend(change: Partial<Shown>): void {
    const shown = this.shown.get();
    if (shown) this.shown.set({ ...shown, ...change });
  }

  private jump(table: TableInfo): void {
    this.stop();
    const seen = this.shown.get()?.frame?.view;
    const { view } = table;
    if (seen && view?.last_sheet && view.last_sheet.deal_number !== seen.last_sheet?.deal_number) {
      this.sheet = view;
    }
    this.updates = [];
    this.idleSince = null;
    this.telling = table;
    this.frames = view ? this.script(null, view, table) : [];
    this.show(table);
  }

  /** No move leads to the earlier position, so there is nothing to tell and no sheet to read. */
  private takeBack(table: TableInfo): void {
    this.stop();
    this.updates = [];
    this.idleSince = null;
    this.sheet = null;
    this.telling = table;
    this.frames = table.view ? [{ view: table.view, hold: 0 }] : [];
    this.show(table);
  }

  private advance(): void {
    this.timer = undefined;
    const before = this.telling;
    if (!before || (this.sheet && pacedHere(before) && before.seat !== null)) return;
    if (this.frames.length > 0) {
      this.show(before);
      return;
    }
    const table = this.updates.shift();
    this.idleSince ??= performance.now();
    if (!table?.view) return;
    // The time that the computer really took has already looked like thought.
    const waited = performance.now() - this.idleSince;
    this.idleSince = null;
    this.telling = table;
    this.frames = this.script(before.view, table.view, table);
    const thinks = pacedHere(table) && before.to_move !== table.seat;
    if (thinks) this.wait(THINKING_MS * (1 + Math.random() / 2), waited);
    else this.show(table);
  }

  private show(table: TableInfo): void {
    const frame = this.frames.shift() ?? null;
    if (frame?.sheet) this.sheet = frame.view;
    // The end of a match has a screen of its own, with the last sheet on it.
    if (table.status === "finished") this.sheet = null;
    const current = this.frames.length === 0 && this.updates.length === 0;
    this.shown.set({ table, frame, current, sheet: this.sheet });
    // Where the server sets the pace, each waiting update hurries the telling.
    const hurry = pacedHere(table) ? 1 : (1 + this.updates.length) ** 2;
    this.wait((frame?.hold ?? 0) / hurry);
  }

  private wait(ms: number, waited = 0): void {
    this.timer = setTimeout(() => this.advance(), Math.max(0, ms * this.tempo() - waited));
  }
}
