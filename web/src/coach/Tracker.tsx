import "./tracker.css";

import type { View } from "../api/types";
import { SuitSign } from "../cards";
import { indexLabel } from "../cards/notation";
import { hasMessage, t } from "../i18n";
import { suitName } from "../i18n/cards";
import type { SheetProps } from "../table/board";
import type { Voice } from "../table/voice";
import { type Race, type Tracking, track } from "./tracking";

export function Tracker({ view, voice }: SheetProps<View>) {
  const tracking = track(view);
  const { races, trumps } = tracking;
  return (
    <section class="tracker" aria-label={t("coach.tracker")}>
      <div class="tracker-pack">
        {[..."SHCD"].map((suit) => (
          <SuitRow key={suit} {...{ suit, tracking, voice }} />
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
          <RaceBars key={race.name} race={race} voice={voice} />
        ))}
        {trumps && (
          <p class="tracker-trumps">
            <SuitSign suit={trumps.suit} suits={voice.suits} />
            {t("coach.tracker.trumps", { count: trumps.out })}
          </p>
        )}
      </div>
    </section>
  );
}

function rankSign(rank: string, { game, suits }: Voice): string {
  const key = `card.index.${suits}.${rank}`;
  return hasMessage(key) ? t(key) : indexLabel(rank, game === "chkobba");
}

function SuitRow({ suit, tracking, voice }: { suit: string; tracking: Tracking; voice: Voice }) {
  const cards = [...tracking.ranks].map((rank) => rank + suit);
  const gone = cards.filter((card) => tracking.gone.includes(card));
  const state = (card: string) =>
    gone.includes(card) ? "gone" : tracking.inSight.includes(card) ? "seen" : "unseen";
  const label =
    gone.length > 0
      ? t("coach.tracker.goneCards", { cards: voice.cards(...gone) })
      : t("coach.tracker.noneGone", { suit: suitName(suit, voice.suits) });
  return (
    <div class="tracker-suit" role="img" aria-label={label}>
      <SuitSign suit={suit} suits={voice.suits} />
      {cards.map((card) => (
        <i key={card} data-tracked={card} data-state={state(card)}>
          {rankSign(card.charAt(0), voice)}
        </i>
      ))}
    </div>
  );
}

/** Each side's bar grows towards the middle, which is the goal. Ours is first, as in the score. */
function RaceBars({ race: { name, counts, goal }, voice }: { race: Race; voice: Voice }) {
  const [ours, theirs] = [counts[voice.teams[0]], counts[voice.teams[1]]];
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
