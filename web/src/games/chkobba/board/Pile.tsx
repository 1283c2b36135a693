import type { ChkobbaView } from "../../../api/types";
import type { SheetProps } from "../../../board/board";
import { CardBack, CardFace } from "../../../cards";
import { t } from "../../../i18n";

/** More would not fit a corner of the felt. The score has their number. */
const CHKOBBAS_SHOWN = 4;

/** Face-down cards, thicker the more there are. */
function Stack({ cards }: { cards: number }) {
  return (
    <span class="stack" style={{ "--depth": String(Math.ceil(cards / 8)) }}>
      {cards > 0 && <CardBack game="chkobba" />}
    </span>
  );
}

export function Stock({ cards }: { cards: number }) {
  return (
    <span class="deal-info-item stock">
      <Stack cards={cards} />
      <bdi>{t("chkobba.stock", { count: cards })}</bdi>
    </span>
  );
}

/** A team's won cards. The card that made each chkobba lies face up across them. */
export function Pile({ view, labels, team }: SheetProps<ChkobbaView> & { team: 0 | 1 }) {
  const cards = view.tally.cards[team];
  const sweeps = view.plays
    .filter(({ seat, chkobba }) => chkobba && seat % 2 === team)
    .slice(-CHKOBBAS_SHOWN);
  return (
    // The score says the same in words.
    <span
      class="pile"
      aria-hidden="true"
      data-pile={team}
      data-ours={team === labels.teams[0] || undefined}
      style={{
        "--sweeps": String(sweeps.length),
        "--reach": String(Math.min(0.5, 1.1 / sweeps.length)),
      }}
    >
      {sweeps.map(({ card }, index) => (
        <span key={card} class="pile-chkobba" style={{ "--out": String(sweeps.length - index) }}>
          <CardFace {...labels.face(card)} />
        </span>
      ))}
      <Stack cards={cards} />
      <b>{cards}</b>
    </span>
  );
}
