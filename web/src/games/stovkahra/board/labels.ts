import type { Declaration, Reason, StovkahraSheet } from "../../../api/types";
import type { TableLabels } from "../../../board/labels";
import { rankName, suitName } from "../../../cards/names";
import { hasMessage, rich, t } from "../../../i18n";

/** "three aces". */
export function combinationName({ count, rank }: Declaration, { suits }: TableLabels): string {
  const key = [`stovkahra.ranks.${suits}.${rank}`, `stovkahra.ranks.${rank}`].find(hasMessage);
  return t(`stovkahra.combination.${count === 4 ? 4 : 3}`, { ranks: key ? t(key) : rank });
}

/** Who called "Enough!", and with what. Null if nobody did. */
export function callText({ outcome, scores }: StovkahraSheet, labels: TableLabels) {
  if (!outcome || outcome.caller === null) return null;
  const { caller, winner } = outcome;
  return rich(caller % 2 === winner ? "stovkahra.called.right" : "stovkahra.called.wrong", {
    name: labels.name(caller),
    score: scores[caller % 2],
  });
}

export function refusalText({ code, data, message }: Reason, { suits }: TableLabels): string {
  const key = `stovkahra.why.${code}`;
  if (!hasMessage(key)) return message;
  return t(key, {
    suit: suitName(data.suit ?? "", suits),
    rank: rankName(data.card?.charAt(0) ?? "", "stovkahra", suits),
  });
}
