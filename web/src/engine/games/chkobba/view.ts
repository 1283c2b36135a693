import type { ChkobbaView } from "../../../api/types";
import { type Card, without } from "../cards";
import { piles } from "./count";
import { CARDS, inOrder } from "./rules";

/** The cards that either team has captured in this hand. */
export function gone(view: ChkobbaView): Card[] {
  return inOrder(piles(view.plays).flat());
}

export function unseen(view: ChkobbaView): Card[] {
  return without(CARDS, [...view.hand, ...view.table, ...gone(view)]);
}
