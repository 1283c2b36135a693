import "./tracker.css";

import type { View } from "../api/types";
import type { SheetProps } from "../board/board";
import type { TableLabels } from "../board/labels";
import { SuitSign } from "../cards";
import { suitName } from "../cards/names";
import { indexLabel, showsValues } from "../cards/notation";
import { t } from "../i18n";
import { type Race, type Tracking, track } from "./tracking";

export function Tracker({ view, labels }: SheetProps<View>) {
  const tracking = track(view);
  const { races, trumps } = tracking;
  return (
    <section class="tracker" aria-label={t("coach.tracker")}>
      <div class="tracker-pack">
        {[..."SHCD"].map((suit) => (
          <SuitRow key={suit} {...{ suit, tracking, labels }} />
        ))}
        <p class="tracker-key" aria-hidden="true">
          {(["unseen", "seen", "gone"] as const).map((state) => (
            <span key={state}>
              <i data-state={state} />
              {t(`coach.tracker.${state}`)}
            </span>
          ))}
        </p>
      </div>
      <div class="tracker-races">
        {races.map((race) => (
          <RaceBars key={race.name} race={race} labels={labels} />
        ))}
        {trumps && (
          <p class="tracker-trumps">
            <SuitSign suit={trumps.suit} suits={labels.suits} />
            {t("coach.tracker.trumps", { count: trumps.out })}
          </p>
        )}
      </div>
    </section>
  );
}

function rankLabel(rank: string, { game, suits }: TableLabels): string {
  return indexLabel(rank, showsValues(game), suits);
}

function SuitRow({
  suit,
  tracking,
  labels,
}: {
  suit: string;
  tracking: Tracking;
  labels: TableLabels;
}) {
  const cards = [...tracking.ranks].map((rank) => rank + suit);
  const gone = cards.filter((card) => tracking.gone.includes(card));
  const state = (card: string) =>
    gone.includes(card) ? "gone" : tracking.visible.includes(card) ? "seen" : "unseen";
  const label =
    gone.length > 0
      ? t("coach.tracker.goneCards", { cards: labels.cards(...gone) })
      : t("coach.tracker.noneGone", { suit: suitName(suit, labels.suits) });
  return (
    <div class="tracker-suit" role="img" aria-label={label}>
      <SuitSign suit={suit} suits={labels.suits} />
      {cards.map((card) => (
        <i key={card} data-tracked={card} data-state={state(card)}>
          {rankLabel(card.charAt(0), labels)}
        </i>
      ))}
    </div>
  );
}

/** Each team's bar grows towards the goal in the middle. The viewer's team is first. */
function RaceBars({ race: { name, counts, goal }, labels }: { race: Race; labels: TableLabels }) {
  const [ours, theirs] = [counts[labels.teams[0]], counts[labels.teams[1]]];
  const label = t("coach.tracker.race", { name: t(name), ours, theirs, goal });
  return (
    <div class="race" role="img" aria-label={label}>
      <b>{ours}</b>
      <span>{t(name)}</span>
      <b>{theirs}</b>
      <div>
        <i style={{ inlineSize: `${Math.min(ours / goal, 1) * 50}%` }} />
        <i style={{ inlineSize: `${Math.min(theirs / goal, 1) * 50}%` }} />
      </div>
    </div>
  );
}
