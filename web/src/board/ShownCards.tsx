import type { ComponentChildren } from "preact";
import { CardFace, MiniCard } from "../cards";
import type { TableLabels } from "./labels";

interface ShownCardsProps {
  title: string;
  /** Whose they are. */
  owner?: ComponentChildren;
  cards: readonly string[];
  /** The card that took the others. */
  taker?: string;
  labels: TableLabels;
}

/** Cards at the edge of the felt, such as the last trick: chips on a phone, and whole on a desktop. */
export function ShownCards({ title, owner, cards, taker, labels }: ShownCardsProps) {
  return (
    <span class="deal-info-item shown-cards">
      <span class="deal-info-item-label">
        <small>{title}</small>
        {owner}
      </span>
      <span class="mini-cards" role="img" aria-label={labels.cards(...cards)}>
        {cards.map((card) => (
          <span key={card} class={card === taker ? "mini-cards-taker" : undefined}>
            <MiniCard {...labels.face(card)} />
            <CardFace {...labels.face(card)} />
          </span>
        ))}
      </span>
    </span>
  );
}
