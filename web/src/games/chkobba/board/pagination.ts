import type { Choice } from "../../../api/types";

// Widths in pixels, gaps included. They must match `.captures` in board.css.
const CARD = 36;
const FRAME = 16;
const MORE = 56;

function widthOf(choices: readonly Choice[]): number {
  return choices.reduce((sum, { takes }) => sum + takes.length * CARD + FRAME, 0);
}

/** Splits captures into pages that fit `width`, beside a "more" button. */
export function paginate(choices: readonly Choice[], width: number): Choice[][] {
  if (widthOf(choices) <= width) return [[...choices]];
  const pages: Choice[][] = [];
  for (const choice of choices) {
    const page = pages.at(-1);
    if (page && widthOf([...page, choice]) <= width - MORE) page.push(choice);
    else pages.push([choice]);
  }
  return pages;
}
