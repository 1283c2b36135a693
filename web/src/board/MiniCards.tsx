import { MiniCard } from "../cards";
import type { TableLabels } from "./labels";

interface MiniCardsProps {
  cards: readonly string[];
  /** The card that took the others. */
  taker?: string | undefined;
  labels: TableLabels;
}

/** A row of small cards. */
export function MiniCards({ cards, taker, labels }: MiniCardsProps) {
  return (
    <span class="mini-cards" role="img" aria-label={labels.cards(...cards)}>
      {cards.map((card) => (
        <span key={card} class={card === taker ? "mini-cards-taker" : undefined}>
          <MiniCard {...labels.face(card)} />
        </span>
      ))}
    </span>
  );
}
