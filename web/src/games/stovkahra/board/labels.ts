import type { Declaration, Reason } from "../../../api/types";
import type { TableLabels } from "../../../board/labels";
import { rankName, suitName } from "../../../cards/names";
import { hasMessage, t } from "../../../i18n";

/** "three aces". */
export function combinationName({ count, rank }: Declaration, { suits }: TableLabels): string {
  const key = [`stovkahra.ranks.${suits}.${rank}`, `stovkahra.ranks.${rank}`].find(hasMessage);
  return t(`stovkahra.combination.${count === 4 ? 4 : 3}`, { ranks: key ? t(key) : rank });
}

/** "3×A". */
export function shortCombination({ count, rank }: Declaration, { suits }: TableLabels): string {
  const key = [`card.index.${suits}.${rank}`, `card.index.${rank}`].find(hasMessage);
  return `${count}×${key ? t(key) : rank}`;
}

export function refusalText({ code, data, message }: Reason, { suits }: TableLabels): string {
  const key = `stovkahra.why.${code}`;
  if (!hasMessage(key)) return message;
  return t(key, {
    suit: suitName(data.suit ?? "", suits),
    rank: rankName(data.card?.charAt(0) ?? "", "stovkahra", suits),
  });
}
