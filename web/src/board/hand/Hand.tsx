import { useContext, useRef } from "preact/hooks";
import { CardFace } from "../../cards";
import { t } from "../../i18n";
import { useSize } from "../../lib/useSize";
import { useSettings } from "../../settings/settings";
import { placeStyle } from "../board";
import type { TableLabels } from "../labels";
import { MarkedCards } from "../markedCards";
import { handLayout } from "./handLayout";
import { sortHand } from "./handOrder";
import { type DragHandlers, useDrag } from "./useDrag";

const REPEAT_MS = 250;

interface HandProps extends DragHandlers {
  cards: readonly string[];
  /** The game's ranks, from left to right. */
  ranks: string;
  labels: TableLabels;
  /** A card just played, whose place stays empty. */
  played?: string | undefined;
  lifted: string | null;
  dimmed?: readonly string[];
  onTap: (card: string) => void;
}

function stepWithArrows(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const { previousElementSibling, nextElementSibling } = event.currentTarget;
  const sides = [previousElementSibling, nextElementSibling];
  if (getComputedStyle(event.currentTarget).direction === "rtl") sides.reverse();
  const next = { ArrowLeft: sides[0], ArrowRight: sides[1] }[event.key];
  if (next instanceof HTMLElement) next.focus();
}

export function Hand(props: HandProps) {
  const { cards, played, ranks, labels, lifted, dimmed = [], onTap, ...drag } = props;
  const { handOrder } = useSettings();
  const marked = useContext(MarkedCards);
  const { handlers, endsDrag } = useDrag(drag);
  const last = useRef({ card: "", at: -Infinity });
  const root = useRef<HTMLElement>(null);
  const size = useSize(root, { width: 350, height: 140 });
  // The view does not say where in the hand a played card was.
  const dealt = useRef<readonly string[]>([]);
  const held = played ? [...cards, played] : cards;
  if (!played || !held.every((card) => dealt.current.includes(card))) dealt.current = held;
  const slots = sortHand(
    dealt.current.filter((card) => held.includes(card)),
    handOrder,
    ranks,
  );
  const layout = handLayout(slots.length, size);

  function tap(card: string, event: MouseEvent) {
    // After a card is played, a double tap's second tap lands on the card that took its position.
    const sameSpot = last.current.card === card || !cards.includes(last.current.card);
    if (endsDrag(event) || (sameSpot && event.timeStamp - last.current.at < REPEAT_MS)) return;
    last.current = { card, at: event.timeStamp };
    onTap(card);
  }

  return (
    <section ref={root} class="hand" aria-label={t("table.hand")}>
      {slots.map(
        (card, slot) =>
          card !== played && (
            <button
              key={card}
              type="button"
              class="card"
              style={placeStyle(layout.places[slot], layout.card)}
              data-card={card}
              data-animate={card}
              data-marked={marked.includes(card) || undefined}
              data-dimmed={dimmed.includes(card) || undefined}
              aria-label={labels.cards(card)}
              aria-description={dimmed.includes(card) ? t("table.notPlayable") : undefined}
              aria-pressed={card === lifted}
              onClick={(event) => tap(card, event)}
              onKeyDown={stepWithArrows}
              {...handlers(card)}
            >
              <CardFace {...labels.face(card)} />
            </button>
          ),
      )}
    </section>
  );
}
