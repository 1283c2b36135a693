import { stageName } from "../labels";
import "./bracket.css";

import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import { EntrantName } from "../names";
import { bracketColumns, type Slot } from "./columns";

/** The knockout's matches, with lines to where their winners go. */
export function Bracket({ tournament }: { tournament: TournamentInfo }) {
  const withdrawn = tournament.entrants.filter((each) => each.withdrawn).map(({ id }) => id);
  const columns = bracketColumns(tournament.rounds, withdrawn);
  if (columns.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="bracket" tabIndex={0} aria-label={t("bracket.title")}>
      {columns.map((slots) => (
        <div key={slots.length} class="bracket-column">
          <h3>{stageName(slots.length)}</h3>
          <ol>
            {slots.map((slot, number) => (
              <li key={number}>
                <BracketMatch tournament={tournament} {...slot} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

function BracketMatch({ tournament, match, entrants }: Slot & { tournament: TournamentInfo }) {
  return (
    <div class="bracket-match">
      {entrants.map((id, side) => (
        <p
          key={side}
          data-won={match?.outcome ? id !== null && match.winner === id : undefined}
          data-own={(id !== null && id === tournament.me?.entrant) || undefined}
        >
          <span class="bracket-name">
            {id ? <EntrantName tournament={tournament} id={id} /> : match ? t("bracket.bye") : "–"}
          </span>
          {id !== null && match?.winner === id && (
            <span role="img" aria-label={t("tournament.winner")}>
              <Icon name="check" />
            </span>
          )}{" "}
          <b>{match?.scores?.[side]}</b>
        </p>
      ))}
    </div>
  );
}
