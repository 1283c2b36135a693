import type { Size } from "../../lib/useSize";

const RATIO = 1.4;
const TOUCH = 44;
const GAP = 6;
/** Above the cards, for a lifted one. */
const HEADROOM = 6;

export interface HandLayout {
  /** A card's width. */
  card: number;
  places: { left: number; top: number }[];
}

/** The widest card with which `count` fit in a row, each with a strip to tap, and its middle free. */
function widestCard(count: number, width: number): number {
  const whole = (width - GAP * (count - 1)) / count;
  if (count < 5) return whole;
  return Math.max(whole, Math.min(width - TOUCH * (count - 1), width / (1 + 0.55 * (count - 1))));
}

/** Lays `count` cards in one row, which overlaps if it must, or in two if that makes them larger. */
export function handLayout(count: number, { width, height }: Size): HandLayout {
  const room = height - HEADROOM;
  const single = Math.min(widestCard(Math.max(3, count), width), room / RATIO);
  const half = Math.ceil(count / 2);
  // The upper row shows at least its upper 55%.
  const double = Math.min(widestCard(half, width), room / RATIO / 1.55, (room - TOUCH) / RATIO);
  const twoRows = count > 4 && double > 1.1 * single;
  const card = Math.max(TOUCH, twoRows ? double : single);
  const columns = twoRows ? half : count;
  const across = columns > 1 ? Math.min(card + GAP, (width - card) / (columns - 1)) : 0;
  const step = Math.max(TOUCH, across);
  const down = twoRows ? Math.min(card * RATIO + GAP, room - card * RATIO) : 0;
  const top = HEADROOM + (room - card * RATIO - down) / 2;
  const places = Array.from({ length: count }, (_, index) => {
    const lower = index >= columns;
    const inRow = lower ? count - columns : columns;
    const left = (width - card - step * (inRow - 1)) / 2 + step * (index % columns);
    return { left, top: top + (lower ? down : 0) };
  });
  return { card, places };
}
