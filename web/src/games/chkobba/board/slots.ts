import type { ChkobbaView } from "../../../api/types";
import type { Size } from "../../../lib/useSize";

const RATIO = 1.4;
const PACKET = 3;

export interface Spread {
  /** The table's cards by slot, with gaps where cards were taken. */
  slots: (string | null)[];
  /** How many cards lay there when the packet was dealt. */
  settled: number;
}

/**
 * A laid card fills the first gap, and the gaps close when the next packet is dealt. The result
 * depends only on the deal's history, so a reload moves no card.
 */
export function spreadOf(view: Pick<ChkobbaView, "opening" | "plays" | "hand_sizes">): Spread {
  const { opening, plays, hand_sizes } = view;
  let slots: Spread["slots"] = [...opening];
  let settled = slots.length;
  plays.forEach(({ card, takes }, index) => {
    if (takes.length > 0) slots = slots.map((each) => (each && takes.includes(each) ? null : each));
    else slots[firstGap(slots)] = card;
    const dealt = index + 1 < plays.length || hand_sizes.some((size) => size > 0);
    if (dealt && (index + 1) % (PACKET * hand_sizes.length) === 0) {
      slots = slots.filter(Boolean);
      settled = slots.length;
    }
  });
  return { slots, settled };
}

export function firstGap(slots: Spread["slots"]): number {
  return slots.includes(null) ? slots.indexOf(null) : slots.length;
}

interface Grid {
  columns: number;
  rows: number;
  /** The distance between the centres of two cards in a row. */
  pitch: number;
}

/** The grid with the largest cards that holds `count`. */
export function tightestGrid(count: number, { width, height }: Size): Grid {
  const grids = [2, 3, 4].map((rows) => {
    const columns = Math.ceil(count / rows);
    return { columns, rows, pitch: Math.min(width / columns, height / rows / RATIO) };
  });
  return grids.reduce((best, each) => (each.pitch > best.pitch ? each : best));
}

/** The grid in which the settled cards are centred. It changes only if the spread outgrows it. */
function gridFor({ slots, settled }: Spread, size: Size): Grid {
  const pitch = Math.min(size.width / 3, size.height / 2 / RATIO);
  const columns = Math.floor(size.width / pitch + 0.01);
  const centring = (rows: number) => {
    const inRow = Math.max(1, Math.ceil(settled / rows));
    return { columns: columns - (Math.abs(columns - inRow) % 2), rows, pitch };
  };
  const holds = (count: number) => (grid: Grid) => grid.columns * grid.rows >= count;
  const centred = settled < 4 ? [centring(1), centring(2)] : [centring(2)];
  const roomy = centred.filter(holds(settled + 2));
  const grids = [...roomy, { columns, rows: 2, pitch }, tightestGrid(8, size)];
  return grids.find(holds(slots.length)) ?? tightestGrid(Math.max(12, slots.length), size);
}

/** A card's width, and each slot's top left corner, from the middle outwards. */
export function placeSlots(spread: Spread, size: Size) {
  const { columns, rows, pitch } = gridFor(spread, size);
  const card = Math.max(pitch * 0.91, Math.min(pitch - 2, 44));
  const places = Array.from({ length: columns * rows }, (_, index) => ({
    x: (index % columns) - (columns - 1) / 2,
    y: Math.floor(index / columns) - (rows - 1) / 2,
  }))
    .sort((a, b) => Math.hypot(a.x, a.y * RATIO) - Math.hypot(b.x, b.y * RATIO))
    .map(({ x, y }) => ({
      left: (size.width - card) / 2 + x * pitch,
      top: (size.height - card * RATIO) / 2 + y * pitch * RATIO,
    }));
  // Three cards in two rows of three are centred only as a triangle.
  if (spread.settled === 3 && columns === 3 && rows === 2) places.splice(1, 0, ...places.splice(4));
  return { card, places };
}
