import type { ComponentChildren } from "preact";
import type { GameId } from "../../api/games";
import { CardFace, type SuitStyle } from "../../cards";
import { cardName } from "../../cards/names";
import { showsValues } from "../../cards/notation";
import { type MessageKey, t } from "../../i18n";
import { useSettings } from "../../settings/settings";
import { withSources } from "./prose";
import "./examples.css";

/** An illustration of cards on the felt, with a caption. */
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
      <figcaption>{withSources(caption)}</figcaption>
    </figure>
  );
}

interface CardsProps {
  game: GameId;
  /** Such as "7D 2S 5H". */
  cards: string;
  label?: MessageKey;
  /** The cards to highlight; the others are dimmed. The caption must also name them. */
  marked?: string;
  /** A word or number under each card. */
  notes?: (string | number)[];
  /** Overrides the reader's own choice. */
  suits?: SuitStyle;
}

export function Cards({ game, cards, label, marked, notes, ...props }: CardsProps) {
  const chosen = useSettings().suits[game];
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
              aria-label={cardName(card, game, suits)}
              data-marked={marked && String(marked.includes(card))}
            >
              <CardFace card={card} values={showsValues(game)} suits={suits} />
            </div>
            {notes && <p>{notes[index]}</p>}
          </div>
        ))}
      </div>
    </div>
  );
}
