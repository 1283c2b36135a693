import type { Review } from "../api/types";
import type { TableLabels } from "../board/labels";
import { MoveName } from "../coach/labels";
import { rich, t } from "../i18n";
import { navigate } from "../lib/navigation";
import { Button, Notice, useAction } from "../ui";
import { retryFrom } from "./api";
import { ChanceChart, type ChanceChartProps } from "./ChanceChart";
import { BetterMove, Verdict } from "./Decision";
import { chancesOf, percent, signed } from "./format";

interface SummaryProps {
  id: string;
  review: Review;
  chart: ChanceChartProps;
  labels: TableLabels;
  onShow: (move: number) => void;
}

/** A seat's match summary: luck and skill, the costliest moves, and the winning chances. */
export function Summary({ id, review, chart, labels, onShow }: SummaryProps) {
  const { seat } = chart;
  const { busy, failure, run } = useAction();
  const retry = (at: number) => run(async () => navigate(`/t/${(await retryFrom(id, at)).id}`));
  const costliest = review.costliest[seat] ?? [];
  return (
    <div class="summary">
      <LuckAndSkill review={review} team={seat % 2} />
      <section>
        <h3>{t("review.costliest")}</h3>
        <p class="summary-note">
          {t(costliest.length > 0 ? "review.costliest.unit" : "review.costliest.none")}
        </p>
        {failure && <Notice>{failure}</Notice>}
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
                <Button variant="quiet" icon="again" aria-busy={busy} onClick={() => retry(at)}>
                  {t("review.retry")}
                </Button>
              </li>
            );
          })}
        </ol>
      </section>
      <section>
        <h3>{t("review.chances")}</h3>
        <ChanceChart {...chart} />
        <p class="summary-note summary-chances">{chancesText(chancesOf(review, seat % 2))}</p>
      </section>
    </div>
  );
}

function chancesText(chances: number[]): string {
  // The last chance is the result itself, which would always be the highest or the lowest.
  const open = chances.length > 1 ? chances.slice(0, -1) : chances;
  const [high, low] = [Math.max(...open), Math.min(...open)];
  return t("review.chances.text", {
    first: percent(chances[0] ?? 0.5),
    high: percent(high),
    highMove: open.indexOf(high),
    low: percent(low),
    lowMove: open.indexOf(low),
    last: percent(chances.at(-1) ?? 0.5),
  });
}

function LuckAndSkill({ review, team }: { review: Review; team: number }) {
  const sign = team === 0 ? 1 : -1;
  const lead = sign * review.lead;
  const shares = { cards: sign * review.by_cards, play: sign * review.by_play };
  const longest = Math.max(Math.abs(shares.cards), Math.abs(shares.play), 1);
  const figure = (value: number) => <bdi dir="ltr">{signed(value)}</bdi>;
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
