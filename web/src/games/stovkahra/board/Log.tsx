import type { StovkahraView } from "../../../api/types";
import { t } from "../../../i18n";
import type { SheetProps } from "../../../table/board";
import { Minis } from "../../../table/Minis";
import { winningCard } from "./reading";
import { combinationName } from "./words";

export function Log({ view, voice }: SheetProps<StovkahraView>) {
  const ours = (seat: number) => seat % 2 === voice.teams[0] || undefined;
  const declarations = view.declarations.map((made) => (
    <li key={`${made.seat}${made.rank}`} data-ours={ours(made.seat)}>
      <span class="log-name">{voice.name(made.seat)}</span>
      {combinationName(made, voice)}
      <b class="log-points">+{made.points}</b>
    </li>
  ));
  const tricks = view.tricks.map((trick) => (
    <li key={trick.cards[0]} data-ours={ours(trick.winner)}>
      <span class="log-name">{voice.name(trick.winner)}</span>
      <Minis cards={trick.cards} taker={winningCard(trick)} voice={voice} />
      {voice.runningScore && <b class="log-points">+{trick.card_points + trick.bonus}</b>}
    </li>
  ));
  return (
    <>
      {[...declarations, ...tricks].reverse()}
      <li>
        <span class="log-name">{t("stovkahra.trumps")}</span>
        <Minis cards={[view.trump_card]} voice={voice} />
      </li>
    </>
  );
}
