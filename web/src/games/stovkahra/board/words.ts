import type { Declaration, Reason } from "../../../api/types";
import { hasMessage, t } from "../../../i18n";
import { rankName, suitName } from "../../../i18n/cards";
import type { Voice } from "../../../table/voice";

/** "three aces". */
export function combinationName({ count, rank }: Declaration, { suits }: Voice): string {
  const key = [`stovkahra.ranks.${suits}.${rank}`, `stovkahra.ranks.${rank}`].find(hasMessage);
  return t(`stovkahra.combination.${count === 4 ? 4 : 3}`, { ranks: key ? t(key) : rank });
}

/** "3×A". */
export function combinationSign({ count, rank }: Declaration, { suits }: Voice): string {
  const key = [`card.index.${suits}.${rank}`, `card.index.${rank}`].find(hasMessage);
  return `${count}×${key ? t(key) : rank}`;
}

export function refusalText({ code, data, message }: Reason, { suits }: Voice): string {
  const key = `stovkahra.why.${code}`;
  if (!hasMessage(key)) return message;
  return t(key, {
    suit: suitName(data.suit ?? "", suits),
    rank: rankName(data.card?.charAt(0) ?? "", "stovkahra", suits),
  });
}
