import type { MatchInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import { EntrantName } from "../names";

interface ScoreLineProps {
  tournament: TournamentInfo;
  match: MatchInfo;
  result: Pick<MatchInfo, "scores" | "winner">;
}

/** Each score stands beside its side's name, so that no reading direction can swap them. */
export function ScoreLine({ tournament, match, result }: ScoreLineProps) {
  return (
    <ul class="score-line">
      {match.entrants.map((id, side) => (
        <li key={id} data-won={result.winner === id || undefined}>
          <span>
            <EntrantName tournament={tournament} id={id} />
          </span>
          {result.winner === id && (
            <span class="score-line-mark" role="img" aria-label={t("tournament.winner")}>
              <Icon name="check" />
            </span>
          )}{" "}
          <b>{result.scores?.[side]}</b>
        </li>
      ))}
    </ul>
  );
}
