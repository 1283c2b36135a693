import type { ComponentChildren } from "preact";
import { CardFace, type SuitStyle } from "../cards";
import type { Game } from "../games/game";
import { type MessageKey, t } from "../i18n";
import { cardName } from "../i18n/cards";
import { useSettings } from "../settings/settings";
import { sourced } from "./prose";
import "./examples.css";

/** Cards on the game's table, with what they show written underneath. */
export function Example({
  caption,
  children,
}: {
  caption: MessageKey;
  children: ComponentChildren;
}) {
  return (
    <figure class="example">
      <div class="example-felt">{children}</div>
      <figcaption>{sourced(caption)}</figcaption>
    </figure>
  );
}

interface CardsProps {
  game: Game;
  /** Such as "7D 2S 5H". */
  cards: string;
  label?: MessageKey;
  /** The cards to pick out; the others are dimmed. The caption must say the same in words. */
  marked?: string;
  /** A word or number under each card. */
  notes?: (string | number)[];
  /** Overrides the reader's own choice. */
  suits?: SuitStyle;
}

export function Cards({ game, cards, label, marked, notes, ...props }: CardsProps) {
  const chosen = useSettings().suits[game.id];
  const suits = props.suits ?? chosen;
  return (
    <div class="example-group">
      {label && <p>{t(label)}</p>}
      <div class="example-cards">
        {cards.split(" ").map((card, index) => (
          <div key={card}>
            <div
              class="example-card"
              role="img"
              aria-label={cardName(card, game.id, suits)}
              data-marked={marked && String(marked.includes(card))}
            >
              <CardFace card={card} values={game.showsValues} suits={suits} />
            </div>
            {notes && <p>{notes[index]}</p>}
          </div>
        ))}
      </div>
    </div>
  );
}
