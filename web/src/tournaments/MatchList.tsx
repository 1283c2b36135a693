import type { ComponentChildren } from "preact";
import type { MatchInfo, TournamentInfo } from "../api/types";
import { t } from "../i18n";
import { Icon } from "../ui";
import { matchState } from "./labels";
import { EntrantName } from "./names";
import "./match-list.css";

interface MatchListProps {
  tournament: TournamentInfo;
  matches: MatchInfo[];
  /** Links or buttons for a match. Without them the list is read-only. */
  actions?: (match: MatchInfo) => ComponentChildren;
}

/** Matches with their table numbers, scores and states. Its sizes follow the font size. */
export function MatchList({ tournament, matches, actions }: MatchListProps) {
  const own = tournament.me?.entrant ?? "";
  return (
    <ul class="match-list">
      {matches.map((match) => (
        <li
          key={match.id}
          data-state={matchState(match)}
          data-own={match.entrants.includes(own) || undefined}
        >
          {match.number !== null && (
            <p class="match-number">
              <small>{t("tournament.table")}</small> <b>{match.number}</b>
            </p>
          )}
          <div class="match-sides">
            {match.entrants.map((id, side) => (
              <p key={id} data-won={match.winner === id || undefined}>
                <EntrantName tournament={tournament} id={id} />
                {match.winner === id && match.outcome !== "bye" && (
                  <span role="img" aria-label={t("tournament.winner")}>
                    <Icon name="check" />
                  </span>
                )}
                {match.scores && <b>{match.scores[side]}</b>}
              </p>
            ))}
            <small class="match-state">{t(`tournament.state.${matchState(match)}`)}</small>
          </div>
          {actions && <div class="match-actions">{actions(match)}</div>}
        </li>
      ))}
    </ul>
  );
}
