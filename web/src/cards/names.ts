import type { GameId } from "../api/games";
import { hasMessage, t } from "../i18n/index";
import { indexLabel, type SuitStyle, showsValues } from "./notation";

const SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** The most specific message that exists: `card.rank.german.Q` before `card.rank.Q`. */
function word(kind: "rank" | "suit" | "of", letter: string, variants: string[]): string {
  const keys = variants.map((variant) => `card.${kind}.${variant}.${letter}`);
  const key = [...keys, `card.${kind}.${letter}`].find(hasMessage);
  return key ? t(key) : letter;
}

/** "king", "Ray (10)", "over-knave". */
export function rankName(rank: string, game: GameId, suits: SuitStyle = "french"): string {
  return word("rank", rank, [game, suits]);
}

/** "clubs", "acorns". */
export function suitName(suit: string, suits: SuitStyle = "french"): string {
  return word("suit", suit, [suits]);
}

/** For labels and announcements: "seven of diamonds". */
export function cardName(card: string, game: GameId, suits: SuitStyle = "french"): string {
  const rank = card.charAt(0);
  const key = [`card.name.${suits}.${rank}`, `card.name.${rank}`].find(hasMessage);
  return t(key ?? "card.name", {
    rank: rankName(rank, game, suits),
    suit: word("of", card.charAt(1), [suits]),
  });
}

/** For buttons: "7♦". German suits have no signs in text, so their cards keep their whole names. */
export function cardText(card: string, game: GameId, suits: SuitStyle = "french"): string {
  if (suits === "german") return cardName(card, game, suits);
  const index = indexLabel(card.charAt(0), showsValues(game), suits);
  const suit = card.charAt(1);
  // The variation selector stops phones from drawing the sign as an emoji.
  return `${index}${SIGNS[suit]}\uFE0E`;
}
