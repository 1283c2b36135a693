import type { StovkahraView } from "../../../api/types";
import { type BoardProps, isMyTurn } from "../../../board/board";
import { sideOf } from "../../../board/seating";
import { CardFace } from "../../../cards";
import { suitName } from "../../../cards/names";
import { t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import { combinationName } from "./labels";
import { SEATS } from "./selectors";
import type { Play } from "./usePlay";

type FeltCentreProps = Pick<BoardProps<StovkahraView>, "view" | "effects" | "labels"> & {
  play: Play;
};

/** The middle of the felt, in each phase of a deal. */
export function FeltCentre(props: FeltCentreProps) {
  if (props.view.phase === "declare") return <Declaring {...props} />;
  if (props.view.phase === "settle") return <Settling {...props} />;
  return <TrickCards {...props} />;
}

function TrickCards({ view, effects, labels }: FeltCentreProps) {
  return (
    <div class="trick">
      {view.trick.map((card, index) => {
        const seat = (view.leader + index) % SEATS;
        return (
          <div
            key={card}
            class={`card ${card === effects.taker ? "card-taker" : ""}`}
            role="img"
            aria-label={t("stovkahra.played", {
              name: labels.plainName(seat),
              card: labels.cards(card),
            })}
            data-side={sideOf(seat, view.seat, SEATS, true)}
            data-card={card}
            data-animate={card}
          >
            <CardFace {...labels.face(card)} />
          </div>
        );
      })}
    </div>
  );
}

/** Every player must answer this screen, so being on it reveals nothing about a hand. */
function Declaring({ view, labels, play }: FeltCentreProps) {
  const suit = suitName(view.trump_card.charAt(1), labels.suits);
  return (
    <div class="declaring">
      <div class="card" role="img" aria-label={labels.cards(view.trump_card)}>
        <CardFace {...labels.face(view.trump_card)} />
      </div>
      {isMyTurn(view) ? (
        <div class="felt-panel">
          <h2>{t("stovkahra.declare.title")}</h2>
          {view.combinations.map((combination) => (
            <label key={combination.rank}>
              <input
                type="checkbox"
                checked={play.ticked.includes(combination)}
                onChange={() => play.toggle(combination)}
              />
              <span>{combinationName(combination, labels)}</span>
              <b>{combination.points}</b>
            </label>
          ))}
          {view.combinations.length === 0 && <p>{t("stovkahra.declare.none")}</p>}
        </div>
      ) : (
        <p class="declaring-wait">
          <b>{t("stovkahra.dealt", { suit })}</b> {t("stovkahra.declare.round")}
        </p>
      )}
    </div>
  );
}

function Settling({ view, labels }: FeltCentreProps) {
  const question = view.moves.includes("subtract") ? "mine" : "addOnly";
  return (
    <div class="felt-panel settling">
      {labels.teams.map((team) => (
        <p key={team} class="settling-team">
          <b>{labels.team(team)}</b>
          <Matchsticks count={view.matchsticks[team]} />
          {t("stovkahra.matchsticks", { count: view.matchsticks[team] })}
        </p>
      ))}
      {isMyTurn(view) && <p>{t(`stovkahra.settle.${question}`)}</p>}
    </div>
  );
}
