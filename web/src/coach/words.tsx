import type { ComponentChild } from "preact";
import type { Reason } from "../api/types";
import { combinationName } from "../games/stovkahra/board/words";
import { hasMessage, rich, t } from "../i18n";
import { suitName } from "../i18n/cards";
import { Minis } from "../table/Minis";
import type { Voice } from "../table/voice";

/** The card played and then those it takes. None for a move that is a word. */
export function cardsOf(move: string): string[] {
  return /^[A2-9TJQK][CDHS](:|$)/.test(move) ? move.split(/[:+]/) : [];
}

export function MoveName({ move, voice }: { move: string; voice: Voice }) {
  const [card, ...takes] = cardsOf(move);
  if (!card) return <b class="move-name">{spokenMove(move, voice)}</b>;
  const played = <Minis cards={[card]} voice={voice} />;
  const cards = <Minis cards={takes} voice={voice} />;
  return (
    <span class="move-name">
      {takes.length > 0 ? rich("coach.move.takes", { card: played, cards }) : played}
    </span>
  );
}

function spokenMove(move: string, voice: Voice): string {
  const [, count, rank] = move.match(/^declare:(\d)(.)$/) ?? [];
  if (rank) {
    const combination = combinationName({ seat: 0, points: 0, count: Number(count), rank }, voice);
    return t("coach.move.declare", { combination });
  }
  const key = `coach.move.${move}`;
  return hasMessage(key) ? t(key) : move;
}

function slot(name: string, value: string, voice: Voice): ComponentChild {
  if (name.startsWith("card"))
    return <Minis cards={value.split(" ").filter(Boolean)} voice={voice} />;
  if (name === "suit") return suitName(value, voice.suits);
  return name === "count" ? Number(value) : value;
}

export function reasonText({ code, message, data }: Reason, voice: Voice): ComponentChild {
  const key = `reason.${code}`;
  if (!hasMessage(key)) return <bdi>{message}</bdi>;
  const slots = Object.entries(data).map(([name, value]) => [name, slot(name, value, voice)]);
  return rich(key, Object.fromEntries(slots));
}
