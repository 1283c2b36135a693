import { MiniCard } from "../cards";
import type { Voice } from "./voice";

interface MinisProps {
  cards: readonly string[];
  /** The one that took the others. */
  taker?: string | undefined;
  voice: Voice;
}

/** A row of small cards. */
export function Minis({ cards, taker, voice }: MinisProps) {
  return (
    <span class="minis" role="img" aria-label={voice.cards(...cards)}>
      {cards.map((card) => (
        <span key={card} class={card === taker ? "minis-taker" : undefined}>
          <MiniCard {...voice.face(card)} />
        </span>
      ))}
    </span>
  );
}
