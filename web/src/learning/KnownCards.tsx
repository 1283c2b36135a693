import type { ChkobbaView, PuzzleInfo } from "../api/types";
import type { TableLabels } from "../board/labels";
import { MiniCards } from "../board/MiniCards";
import { suitName } from "../cards/names";
import { list, t } from "../i18n";
import { Dialog } from "../ui";

interface KnownCardsProps {
  puzzle: PuzzleInfo;
  labels: TableLabels;
}

const COUNTS = ["cards", "diamonds", "sevens", "sixes"] as const;

/** What a player with a perfect memory would know of the other hands, and of the counts. */
export function KnownCards({ puzzle: { view, others }, labels }: KnownCardsProps) {
  return (
    <div class="known-cards">
      <dl>
        {others.map(({ seat, holds, may_hold }) => (
          <div key={seat}>
            <dt>{labels.name(seat)}</dt>
            <dd>
              {holds.length > 0 && <MiniCards cards={holds} labels={labels} />}
              {may_hold.length > 0 && (
                <span class="known-cards-maybe">
                  {t("puzzle.maybe")} <MiniCards cards={may_hold} labels={labels} />
                </span>
              )}
            </dd>
          </div>
        ))}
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

export function KnownCardsDialog({
  puzzle,
  labels,
  onClose,
}: KnownCardsProps & { onClose: () => void }) {
  const { view, gone, others } = puzzle;
  const suits = [..."CDHS"].map((suit) => gone.filter((card) => card.endsWith(suit)));
  const voids = view.game === "stovkahra" ? others : [];
  return (
    <Dialog
      title={t("puzzle.memory")}
      game={view.game}
      class="known-cards-dialog"
      onClose={onClose}
    >
      <section>
        <p>{t(`puzzle.memory.${view.game}`)}</p>
        <KnownCards {...{ puzzle, labels }} />
        {voids.map(({ seat, voids }) => (
          <p key={seat}>
            {voids.length > 0 &&
              t("puzzle.voids", {
                name: labels.plainName(seat),
                suits: list(voids.map((suit) => suitName(suit, labels.suits))),
              })}
          </p>
        ))}
      </section>
      <section class="gone-cards">
        <h3>{t("puzzle.gone")}</h3>
        {suits.map(
          (cards) => cards[0] && <MiniCards key={cards[0]} cards={cards} labels={labels} />,
        )}
      </section>
    </Dialog>
  );
}
