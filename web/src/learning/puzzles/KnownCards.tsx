import { useMemo } from "preact/hooks";
import type { ChkobbaView, View } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MiniCards } from "../../board/MiniCards";
import { MoveName } from "../../coach/labels";
import { write } from "../../engine/games/chkobba/notation";
import { t } from "../../i18n";
import { Dialog } from "../../ui";
import { goneCards, hiddenCards, holdings } from "./knowledge";

interface KnownCardsProps {
  view: View;
  labels: TableLabels;
}

const COUNTS = ["cards", "diamonds", "sevens", "sixes"] as const;
/** With more hidden cards, a row for each seat would crowd the board. */
const MAX_BY_SEAT = 9;

/** What a player with a perfect memory would know of the other hands, and of the counts. */
export function KnownCards({ view, labels, brief }: KnownCardsProps & { brief?: boolean }) {
  const others = useMemo(() => holdings(view), [view]);
  const hidden = hiddenCards(view);
  const inOneRow = brief && view.game === "stovkahra" && hidden.length > MAX_BY_SEAT;
  return (
    <div class="known-cards">
      <dl>
        {inOneRow ? (
          <div>
            <dt>{t("puzzle.hidden")}</dt>
            <dd>
              <MiniCards cards={hidden} labels={labels} />
            </dd>
          </div>
        ) : (
          others.map(({ seat, holds, mayHold }) => (
            <div key={seat}>
              <dt>{labels.name(seat)}</dt>
              <dd>
                {holds.length > 0 && <MiniCards cards={holds} labels={labels} />}
                {mayHold.length > 0 && (
                  <span class="known-cards-maybe">
                    {t("puzzle.maybe")} <MiniCards cards={mayHold} labels={labels} />
                  </span>
                )}
              </dd>
            </div>
          ))
        )}
      </dl>
      {view.game === "chkobba" && <Counts view={view} labels={labels} />}
    </div>
  );
}

function Counts({ view: { tally }, labels }: { view: ChkobbaView; labels: TableLabels }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {[...COUNTS, "hayya" as const].map((name) => (
            <th key={name} scope="col">
              {t(`puzzle.count.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.teams.map((team) => (
          <tr key={team}>
            <th scope="row">{labels.team(team)}</th>
            {COUNTS.map((name) => (
              <td key={name}>{tally[name][team]}</td>
            ))}
            <td>{tally.hayya === team ? 1 : 0}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BySuit({ cards, labels }: { cards: string[]; labels: TableLabels }) {
  const suits = [..."CDHS"].map((suit) => cards.filter((card) => card.endsWith(suit)));
  return (
    <>{suits.map((some) => some[0] && <MiniCards key={some[0]} cards={some} labels={labels} />)}</>
  );
}

/** Each play, or each trick from its leader's card. */
function PlaysSoFar({ view, labels }: KnownCardsProps) {
  const rows =
    view.game === "chkobba"
      ? view.plays.map(({ seat, card, takes }) => {
          return { seat, card, shown: <MoveName move={write(card, takes)} labels={labels} /> };
        })
      : view.tricks.map(({ leader, cards }) => {
          return { seat: leader, card: cards[0], shown: <MiniCards {...{ cards, labels }} /> };
        });
  if (rows.length === 0) return null;
  return (
    <section class="known-cards">
      <h3>{t(`puzzle.plays.${view.game}`)}</h3>
      <dl>
        {rows.map(({ seat, card, shown }) => (
          <div key={card}>
            <dt>{labels.name(seat)}</dt>
            <dd>{shown}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function KnownCardsDialog({
  view,
  labels,
  about,
  onClose,
}: KnownCardsProps & { about: string; onClose: () => void }) {
  const hasStock = view.game === "chkobba" && (view.stock > 0 || view.rules.players > 2);
  const gone = goneCards(view);
  return (
    <Dialog
      title={t("puzzle.memory")}
      game={view.game}
      class="known-cards-dialog"
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section tabIndex={0}>
        <p>{about}</p>
        {!hasStock && <p>{t(`puzzle.memory.${view.game}`)}</p>}
        <KnownCards {...{ view, labels }} />
      </section>
      {hasStock && (
        <section class="gone-cards">
          <h3>{t("puzzle.hidden")}</h3>
          <BySuit cards={hiddenCards(view)} labels={labels} />
        </section>
      )}
      {gone.length > 0 && (
        <section class="gone-cards">
          <h3>{t("puzzle.gone")}</h3>
          <BySuit cards={gone} labels={labels} />
        </section>
      )}
      <PlaysSoFar {...{ view, labels }} />
    </Dialog>
  );
}
