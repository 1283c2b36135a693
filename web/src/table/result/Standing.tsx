import { useEffect } from "preact/hooks";
import type { View } from "../../api/types";
import { useCount } from "../../board/animation/counting";
import type { SheetProps, Summary } from "../../board/board";
import { Face } from "../../board/seats/Face";
import { playSound } from "../../board/sounds";
import { t } from "../../i18n";
import { Matchsticks } from "../../scenes";
import { Icon } from "../../ui";

interface StandingProps extends SheetProps<View> {
  summary: Summary;
  winner: number | null;
}

/** Both teams' faces and scores. The scores rise as the last deal is counted. */
export function Standing({ view, labels, summary, winner }: StandingProps) {
  const { scores, count, series } = summary;
  const counted = useCount(count.length);
  useEffect(() => {
    if (counted > 0) playSound("card");
  }, [counted]);
  const scoreOf = (team: 0 | 1) =>
    count.slice(counted).reduce((score, { points }) => score - points[team], scores[team]);
  const [ours, theirs] = labels.teams;

  const teams = labels.teams.map((team) => {
    const mood = winner === null ? "calm" : team === winner ? "glad" : "sad";
    const seats = [...view.hand_sizes.keys()].filter((seat) => seat % 2 === team);
    const score = series ? series.matchsticks[team] : scores[team];
    return (
      <div key={team} class="result-team" data-won={team === winner || undefined}>
        <span class="result-faces">
          {team === winner && <Icon name="crown" />}
          {seats.map((seat) => (
            <Face key={seat} game={view.game} holder={labels.holder(seat)} {...{ seat, mood }} />
          ))}
        </span>
        <span class="result-name">{labels.team(team)}</span>
        <b
          class="result-score"
          role="img"
          aria-label={series ? t("stovkahra.matchsticks", { count: score }) : String(score)}
        >
          {series ? score : scoreOf(team)}
        </b>
        {series && <Matchsticks count={score} />}
      </div>
    );
  });
  const cell = (points: number) => <td>{points ? <bdi>+{points}</bdi> : "–"}</td>;
  return (
    <>
      <div class="result-teams">{teams}</div>
      {(series || count.length > 0) && (
        <table class="result-count" aria-label={t("result.count")}>
          <tbody>
            {count.map(({ name, points }, line) => (
              <tr key={name} data-counted={line < counted}>
                {cell(points[ours])}
                <th scope="row">{name}</th>
                {cell(points[theirs])}
              </tr>
            ))}
            {series && (
              <tr class="result-game">
                <td>{scoreOf(ours)}</td>
                <th scope="row">{series.game}</th>
                <td>{scoreOf(theirs)}</td>
              </tr>
            )}
          </tbody>
        </table>
      )}
    </>
  );
}
