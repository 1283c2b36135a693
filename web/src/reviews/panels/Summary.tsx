import type { Review, TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName } from "../../coach/labels";
import { rich, t } from "../../i18n";
import { formatPercent, formatSigned } from "../../i18n/numbers";
import { endingText } from "../../table/events/EndNotes";
import { Button } from "../../ui";
import { ChanceChart, type ChanceChartProps } from "../ChanceChart";
import { BetterMove, Verdict } from "../Decision";
import { chancesOf, mistakesOf } from "../format";
import { PlayOnButton } from "../PlayOnButton";
import { Accuracy } from "./Accuracy";

interface SummaryProps {
  table: TableInfo;
  review: Review;
  chart: ChanceChartProps;
  labels: TableLabels;
  onShow: (move: number) => void;
  onPractise: () => void;
}

/** A seat's match summary: accuracy, luck and skill, the costliest moves, and the chances. */
export function Summary({ table, review, chart, labels, onShow, onPractise }: SummaryProps) {
  const { seat } = chart;
  const costliest = review.costliest[seat] ?? [];
  // An earlier release's review has no options to check an answer against.
  const mayPractise = mistakesOf(review, seat).some((at) => review.moves[at]?.options.length);
  const copied = review.moves.filter(({ verdict }) => verdict === "copied").length;
  return (
    <div class="summary">
      <Accuracy {...{ review, seat, labels }} />
      {copied > 0 && <p class="summary-note">{t("review.copied.from", { move: copied })}</p>}
      {mayPractise && (
        <Button variant="primary" icon="book" onClick={onPractise}>
          {t("review.practice")}
        </Button>
      )}
      <LuckAndSkill review={review} team={seat % 2} />
      <section>
        <h3>{t("review.costliest")}</h3>
        <p class="summary-note">
          {t(costliest.length > 0 ? "review.costliest.unit" : "review.costliest.none")}
        </p>
        <ol class="costliest">
          {costliest.map((at) => {
            const judged = review.moves[at];
            if (!judged) return null;
            return (
              <li key={at}>
                <button type="button" class="costliest-show" onClick={() => onShow(at)}>
                  <span class="decision-line">
                    <Verdict judged={judged} />
                    <small>{t("table.deal", { number: judged.deal_number })}</small>
                  </span>
                  <span class="decision-line">
                    <span>{t("review.played")}</span>
                    <MoveName move={judged.move} labels={labels} />
                  </span>
                  <BetterMove {...{ judged, labels }} />
                </button>
                <PlayOnButton
                  id={table.id}
                  place={{ move: at, line: [], seat }}
                  label={t("review.retry")}
                  variant="quiet"
                />
              </li>
            );
          })}
        </ol>
      </section>
      <section>
        <h3>{t("review.chances")}</h3>
        <ChanceChart {...chart} />
        <p class="summary-note summary-chances">
          {chancesText(chancesOf(review, seat % 2), chart.cutShort)} {endingText(table, labels)}
        </p>
      </section>
      {table.seat !== null && (
        <a class="button button-secondary" href={`/progress/${table.game}`}>
          {t("nav.progress")}
        </a>
      )}
    </div>
  );
}

function chancesText(chances: number[], cutShort: boolean): string {
  // The last chance is the result itself, which would always be the highest or the lowest.
  const open = chances.length > 1 && !cutShort ? chances.slice(0, -1) : chances;
  const [high, low] = [Math.max(...open), Math.min(...open)];
  return t(cutShort ? "review.chances.cutShort" : "review.chances.text", {
    first: formatPercent(chances[0] ?? 0.5),
    high: formatPercent(high),
    highMove: open.indexOf(high),
    low: formatPercent(low),
    lowMove: open.indexOf(low),
    last: formatPercent(chances.at(-1) ?? 0.5),
  });
}

function LuckAndSkill({ review, team }: { review: Review; team: number }) {
  const sign = team === 0 ? 1 : -1;
  const lead = sign * review.lead;
  const shares = { cards: sign * review.by_cards, play: sign * review.by_play };
  const longest = Math.max(Math.abs(shares.cards), Math.abs(shares.play), 1);
  const figure = (value: number) => <bdi dir="ltr">{formatSigned(value)}</bdi>;
  const standing = lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
  return (
    <section class="luck-skill">
      <h3>{t("review.shares")}</h3>
      <p>
        {rich(`review.shares.${standing}`, {
          count: Math.abs(lead),
          cards: figure(shares.cards),
          play: figure(shares.play),
        })}
      </p>
      <div class="luck-skill-bars" aria-hidden="true">
        {(["cards", "play"] as const).map((part) => (
          <div key={part} data-against={shares[part] < 0 || undefined}>
            <span>{t(`review.shares.${part}`)}</span>
            <span class="luck-skill-track">
              <i style={{ inlineSize: `${(50 * Math.abs(shares[part])) / longest}%` }} />
            </span>
            <b>{figure(shares[part])}</b>
          </div>
        ))}
      </div>
    </section>
  );
}
