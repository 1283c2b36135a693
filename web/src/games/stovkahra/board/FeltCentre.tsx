import { useContext } from "preact/hooks";
import type { StovkahraView } from "../../../api/types";
import { type BoardProps, isMyTurn } from "../../../board/board";
import { FeltSize } from "../../../board/Felt";
import { sideOf } from "../../../board/seating";
import { CardFace } from "../../../cards";
import { suitName } from "../../../cards/names";
import { t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import { Icon } from "../../../ui";
import { combinationName } from "./labels";
import { bestSoFar, SEATS } from "./selectors";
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

/** A cross, with each card in front of the seat that played it. */
function TrickCards({ view, effects, labels }: FeltCentreProps) {
  const best = bestSoFar(view);
  const places = Array.from({ length: SEATS }, (_, index) => {
    const seat = (view.leader + index) % SEATS;
    const side = sideOf(seat, view.seat, SEATS, true);
    const card = view.trick[index];
    if (!card) {
      const next = seat === view.to_move || undefined;
      return <div key={side} class="trick-place" data-side={side} data-next={next} />;
    }
    const label = [
      t("stovkahra.played", { name: labels.plainName(seat), card: labels.cards(card) }),
      index === 0 && `${t("stovkahra.trick.lead")}.`,
      card === best && `${t("stovkahra.trick.best")}.`,
    ];
    return (
      <div
        key={card}
        class={`card ${card === effects.taker ? "card-taker" : ""}`}
        role="img"
        aria-label={label.filter(Boolean).join(" ")}
        data-side={side}
        data-card={card}
        data-animate={card}
        data-best={card === best || undefined}
      >
        <CardFace {...labels.face(card)} />
        {index === 0 && <span class="trick-lead">{t("stovkahra.trick.lead")}</span>}
        {card === best && (
          <span class="trick-best">
            <Icon name="crown" />
          </span>
        )}
      </div>
    );
  });
  return <div class="trick">{places}</div>;
}

/** Every player must answer this screen, so being on it reveals nothing about a hand. */
function Declaring({ view, labels, play }: FeltCentreProps) {
  const suit = suitName(view.trump_card.charAt(1), labels.suits);
  const { width, height } = useContext(FeltSize);
  const narrow = width < 300;
  // The trump card is also at the edge of the felt.
  const roomForCard =
    !narrow || height > (isMyTurn(view) && view.combinations.length > 1 ? 240 : 190);
  return (
    <div class="declaring" data-narrow={narrow || undefined}>
      {roomForCard && (
        <div class="card" role="img" aria-label={labels.cards(view.trump_card)}>
          <CardFace {...labels.face(view.trump_card)} />
        </div>
      )}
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
