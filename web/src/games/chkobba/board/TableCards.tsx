import { useContext } from "preact/hooks";
import type { ChkobbaView } from "../../../api/types";
import { type BoardProps, placeStyle } from "../../../board/board";
import { FeltSize } from "../../../board/Felt";
import { MarkedCards } from "../../../board/markedCards";
import { CardBack, CardFace } from "../../../cards";
import { t } from "../../../i18n";
import { firstGap, placeSlots, spreadOf } from "./slots";
import type { Capture } from "./useCapture";

type TableCardsProps = Pick<BoardProps<ChkobbaView>, "view" | "effects" | "labels"> & {
  capture: Capture;
};

/** The cards on the table, each in its slot. */
export function TableCards({ view, effects, labels, capture }: TableCardsProps) {
  const marked = useContext(MarkedCards);
  const spread = spreadOf(view);
  const { slots } = spread;
  const { card: width, places } = placeSlots(spread, useContext(FeltSize));
  const outlined = effects.taken ?? capture.chosen?.takes ?? capture.picked;
  const offered = capture.chosen ? [] : capture.fits.flatMap(({ takes }) => takes);
  // A capturing card is shown in a free slot or, on a full table, across a card that it takes.
  const full = firstGap(slots) >= places.length;
  const takerSlot = full ? slots.indexOf(effects.taken?.[0] ?? null) : firstGap(slots);
  return (
    <div class="table-cards">
      {view.table.map((card) => (
        <button
          key={card}
          type="button"
          class="card"
          style={placeStyle(places[slots.indexOf(card)], width)}
          data-card={card}
          data-animate={card}
          data-marked={marked.includes(card) || undefined}
          data-offered={offered.includes(card) || undefined}
          aria-label={labels.cards(card)}
          aria-pressed={outlined.includes(card)}
          onClick={() => capture.tapTable(card)}
        >
          <CardFace {...labels.face(card)} />
        </button>
      ))}
      {effects.taker && (
        <div
          class={`card card-taker ${full ? "card-across" : ""}`}
          style={placeStyle(places[takerSlot], width)}
          data-animate={effects.taker}
        >
          <CardFace {...labels.face(effects.taker)} />
        </div>
      )}
    </div>
  );
}

/** The top card before the deal, face up for the first player alone. */
export function CutCard({ view, labels }: Pick<TableCardsProps, "view" | "labels">) {
  const card = view.cut_card;
  return (
    <div class="cut">
      {card ? (
        <div key={card} class="card" role="img" aria-label={labels.cards(card)} data-animate={card}>
          <CardFace {...labels.face(card)} />
        </div>
      ) : (
        <div class="card">
          <CardBack game="chkobba" />
        </div>
      )}
      {card && <p>{t("chkobba.cut.ask")}</p>}
    </div>
  );
}
