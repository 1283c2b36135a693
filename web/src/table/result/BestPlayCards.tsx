import type { TableLabels } from "../../board/labels";
import { CardFace } from "../../cards";
import { t } from "../../i18n";
import type { BestPlay } from "./bestPlay";

export function BestPlayCards({ play, labels }: { play: BestPlay; labels: TableLabels }) {
  const { seat, cards, taker, points, deal, since } = play;
  return (
    <div class="best-play">
      <p>
        <small>{since > 1 ? t("result.best.since", { number: since }) : t("result.best")}</small>{" "}
        <b>
          {play.title(labels)} {points !== undefined && <bdi>+{points}</bdi>}
        </b>{" "}
        <small class="best-play-who">
          {labels.name(seat)} <span>· {t("table.deal", { number: deal })}</span>
        </small>
      </p>
      {cards.length > 0 && (
        <span class="best-play-cards" role="img" aria-label={labels.cards(...cards)}>
          {cards.map((card) => (
            <span key={card} data-taker={card === taker || undefined}>
              <CardFace {...labels.face(card)} />
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
