import type { StovkahraView } from "../../../api/types";
import type { SheetProps } from "../../../board/board";
import { MiniCards } from "../../../board/MiniCards";
import { t } from "../../../i18n";
import { combinationName } from "./labels";
import { winningCard } from "./selectors";

export function Log({ view, labels }: SheetProps<StovkahraView>) {
  const ours = (seat: number) => seat % 2 === labels.teams[0] || undefined;
  const declarations = view.declarations.map((made) => (
    <li key={`${made.seat}${made.rank}`} data-ours={ours(made.seat)}>
      <span class="log-name">{labels.name(made.seat)}</span>
      {combinationName(made, labels)}
      <b class="log-points">
        <bdi>+{made.points}</bdi>
      </b>
    </li>
  ));
  const tricks = view.tricks.map((trick) => (
    <li key={trick.cards[0]} data-ours={ours(trick.winner)}>
      <span class="log-name">{labels.name(trick.winner)}</span>
      <MiniCards cards={trick.cards} taker={winningCard(trick)} labels={labels} />
      {labels.runningScore && (
        <b class="log-points">
          <bdi>+{trick.card_points + trick.bonus}</bdi>
        </b>
      )}
    </li>
  ));
  return (
    <>
      {[...declarations, ...tricks].reverse()}
      {view.trump_card && (
        <li>
          <span class="log-name">{t("stovkahra.trumps")}</span>
          <MiniCards cards={[view.trump_card]} labels={labels} />
        </li>
      )}
    </>
  );
}
