import type { StovkahraView } from "../../../api/types";
import { CardFace } from "../../../cards";
import { t } from "../../../i18n";
import { suitName } from "../../../i18n/cards";
import { Matchsticks } from "../../../scenes";
import { type BoardProps, isMyTurn } from "../../../table/board";
import { sideOf } from "../../../table/seating";
import { SEATS } from "./reading";
import type { Play } from "./usePlay";
import { combinationName } from "./words";

type MiddleProps = Pick<BoardProps<StovkahraView>, "view" | "beat" | "voice"> & { play: Play };

/** The middle of the felt, in each phase of a deal. */
export function Middle(props: MiddleProps) {
  if (props.view.phase === "declare") return <Declaring {...props} />;
  if (props.view.phase === "settle") return <Settling {...props} />;
  return <TrickCards {...props} />;
}

function TrickCards({ view, beat, voice }: MiddleProps) {
  return (
    <div class="trick">
      {view.trick.map((card, index) => {
        const seat = (view.leader + index) % SEATS;
        return (
          <div
            key={card}
            class={`card ${card === beat.taker ? "card-taker" : ""}`}
            role="img"
            aria-label={t("stovkahra.played", {
              name: voice.plainName(seat),
              card: voice.cards(card),
            })}
            data-side={sideOf(seat, view.seat, SEATS, true)}
            data-card={card}
            data-travel={card}
          >
            <CardFace {...voice.face(card)} />
          </div>
        );
      })}
    </div>
  );
}

/** Everyone gets this screen and must answer it, so waiting on it gives nothing away. */
function Declaring({ view, voice, play }: MiddleProps) {
  const suit = suitName(view.trump_card.charAt(1), voice.suits);
  return (
    <div class="declaring">
      <div class="card" role="img" aria-label={voice.cards(view.trump_card)}>
        <CardFace {...voice.face(view.trump_card)} />
      </div>
      {isMyTurn(view) ? (
        <div class="slip">
          <h2>{t("stovkahra.declare.title")}</h2>
          {view.combinations.map((combination) => (
            <label key={combination.rank}>
              <input
                type="checkbox"
                checked={play.ticked.includes(combination)}
                onChange={() => play.toggle(combination)}
              />
              <span>{combinationName(combination, voice)}</span>
              <b>{combination.points}</b>
            </label>
          ))}
          {view.combinations.length === 0 && <p>{t("stovkahra.declare.none")}</p>}
        </div>
      ) : (
        <p class="declaring-round">
          <b>{t("stovkahra.dealt", { suit })}</b> {t("stovkahra.declare.round")}
        </p>
      )}
    </div>
  );
}

function Settling({ view, voice }: MiddleProps) {
  const question = view.moves.includes("subtract") ? "mine" : "addOnly";
  return (
    <div class="slip settling">
      {voice.teams.map((team) => (
        <p key={team} class="settling-team">
          <b>{voice.team(team)}</b>
          <Matchsticks count={view.matchsticks[team]} />
          {t("stovkahra.matchsticks", { count: view.matchsticks[team] })}
        </p>
      ))}
      {isMyTurn(view) && <p>{t(`stovkahra.settle.${question}`)}</p>}
    </div>
  );
}
