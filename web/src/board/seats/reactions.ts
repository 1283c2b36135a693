import type { View } from "../../api/types";
import type { Mood } from "../../scenes/faces/Animal";
import type { Effects } from "../board";

export interface Reaction {
  seat: number;
  mood: Mood;
}

/**
 * One character reacts to every other celebrated play: the scorer, or else the next of `computers`.
 * Its arguments hold only what every seat sees, so a reaction tells nothing of anyone's cards.
 */
export function reactionTo(
  { celebration, to }: Effects,
  { deal_number, hand_sizes }: Pick<View, "deal_number" | "hand_sizes">,
  computers: readonly number[],
): Reaction | null {
  if (!celebration || to === undefined || (deal_number + (hand_sizes[to] ?? 0)) % 2 === 0) {
    return null;
  }
  const seat = computers.find((each) => each >= to) ?? computers[0];
  return seat === undefined ? null : { seat, mood: seat % 2 === to % 2 ? "glad" : "startled" };
}
