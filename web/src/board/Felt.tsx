import { type ComponentChildren, createContext } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { type Size, useSize } from "../lib/useSize";
import type { Effects } from "./board";

const PHONE = { width: 330, height: 230 };
/** What the seats at the sides, the seat opposite and the bottom row take from a phone's felt. */
const SEATS = { width: 146, height: 96 };

/** The size of the middle of the felt. */
export const FeltSize = createContext<Size>(PHONE);

export interface FeltParts {
  /** The content of the middle of the felt. */
  children: ComponentChildren;
  /** Whether that content can be shown in this size. If not, four players sit in a row. */
  fits: (middle: Size) => boolean;
  stock?: ComponentChildren;
  /** The won cards of the viewer's team, and of the other. */
  piles?: readonly ComponentChildren[];
  dealInfo: ComponentChildren;
  /** The rule that explains an invalid tap. */
  note: string;
  onCancel: () => void;
}

interface FeltProps extends FeltParts {
  /** All but the nearest. */
  seats: ComponentChildren[];
  celebration: Effects["celebration"];
}

export function Felt({ seats, celebration, stock, piles, note, onCancel, ...parts }: FeltProps) {
  const [felt, centre] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const { width, height } = useSize(felt, { width: 336, height: 330 });
  const middle = useSize(centre, PHONE);
  const inRow =
    seats.length > 1 && !parts.fits({ width: width - SEATS.width, height: height - SEATS.height });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape, on the board, is the key.
    <section
      ref={felt}
      class="felt"
      aria-label={t("table.felt")}
      data-seats={inRow ? "row" : "round"}
      data-short={height < 290 || undefined}
      data-note={note ? true : undefined}
      onClick={({ target }) => target instanceof Element && !target.closest("button") && onCancel()}
    >
      {seats}
      {stock && !inRow && (
        <>
          <div class="felt-stock">{stock}</div>
          <div class="felt-far-pile">{piles?.[1]}</div>
        </>
      )}
      <div
        ref={centre}
        class="felt-centre"
        style={{ "--width": `${middle.width}px`, "--height": `${middle.height}px` }}
      >
        <FeltSize.Provider value={middle}>{parts.children}</FeltSize.Provider>
        {celebration && (
          <p class="celebration">
            <strong>{celebration.title}</strong>
            <span>{celebration.detail}</span>
          </p>
        )}
      </div>
      <div class="deal-info">
        {inRow ? stock : piles?.[0]}
        {parts.dealInfo}
      </div>
      <div class="note" role="status">
        {note && <p>{note}</p>}
      </div>
    </section>
  );
}
