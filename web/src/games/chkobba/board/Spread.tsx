import { useContext } from "preact/hooks";
import type { ChkobbaView } from "../../../api/types";
import { CardBack, CardFace } from "../../../cards";
import { t } from "../../../i18n";
import type { BoardProps } from "../../../table/board";
import { Marked } from "../../../table/marked";
import { ALL_PLACES, firstGap, places, USUAL_PLACES } from "./places";
import type { Capture } from "./useCapture";

type SpreadProps = Pick<BoardProps<ChkobbaView>, "view" | "beat" | "voice"> & { capture: Capture };

/** The cards on the table, each in its own place. */
export function Spread({ view, beat, voice, capture }: SpreadProps) {
  const marked = useContext(Marked);
  const spread = places(view);
  const crowded = view.table.some((card) => spread.indexOf(card) >= USUAL_PLACES);
  const outlined = beat.taken ?? capture.chosen?.takes ?? capture.picked;
  const offered = capture.chosen ? [] : capture.fits.flatMap(({ takes }) => takes);
  // A capturing card rests in a gap or, on a full table, across what it takes.
  const full = firstGap(spread) >= (crowded ? ALL_PLACES : USUAL_PLACES);
  const takerPlace = full ? spread.indexOf(beat.taken?.[0] ?? null) : firstGap(spread);
  return (
    <div class="spread" data-crowded={crowded || undefined}>
      {view.table.map((card) => (
        <button
          key={card}
          type="button"
          class="card"
          style={{ gridArea: `p${spread.indexOf(card)}` }}
          data-card={card}
          data-travel={card}
          data-marked={marked.includes(card) || undefined}
          data-offered={offered.includes(card) || undefined}
          aria-label={voice.cards(card)}
          aria-pressed={outlined.includes(card)}
          onClick={() => capture.tapTable(card)}
        >
          <CardFace {...voice.face(card)} />
        </button>
      ))}
      {beat.taker && (
        <div
          class={`card card-taker ${full ? "card-across" : ""}`}
          style={{ gridArea: `p${takerPlace}` }}
          data-travel={beat.taker}
        >
          <CardFace {...voice.face(beat.taker)} />
        </div>
      )}
    </div>
  );
}

/** The top card before the deal, face up for the first player alone. */
export function CutCard({ view, voice }: Pick<SpreadProps, "view" | "voice">) {
  const card = view.cut_card;
  return (
    <div class="cut">
      {card ? (
        <div key={card} class="card" role="img" aria-label={voice.cards(card)} data-travel={card}>
          <CardFace {...voice.face(card)} />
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
