import type { ComponentChild } from "preact";
import type { Reason } from "../api/types";
import type { TableLabels } from "../board/labels";
import { MiniCards } from "../board/MiniCards";
import { suitName } from "../cards/names";
import { combinationName } from "../games/stovkahra/board/labels";
import { hasMessage, rich, t } from "../i18n";

/** The card played, then those it captures. Empty for a move without a card, such as "pass". */
export function cardsOf(move: string): string[] {
  return /^[A2-9TJQK][CDHS](:|$)/.test(move) ? move.split(/[:+]/) : [];
}

export function MoveName({ move, labels }: { move: string; labels: TableLabels }) {
  const [card, ...takes] = cardsOf(move);
  if (!card) return <b class="move-name">{moveText(move, labels)}</b>;
  const played = <MiniCards cards={[card]} labels={labels} />;
  const cards = <MiniCards cards={takes} labels={labels} />;
  return (
    <span class="move-name">
      {takes.length > 0 ? rich("coach.move.takes", { card: played, cards }) : played}
    </span>
  );
}

function moveText(move: string, labels: TableLabels): string {
  const [, count, rank] = move.match(/^declare:(\d)(.)$/) ?? [];
  if (rank) {
    const combination = combinationName({ seat: 0, points: 0, count: Number(count), rank }, labels);
    return t("coach.move.declare", { combination });
  }
  const key = `coach.move.${move}`;
  return hasMessage(key) ? t(key) : move;
}

function reasonParam(name: string, value: string, labels: TableLabels): ComponentChild {
  if (name.startsWith("card"))
    return <MiniCards cards={value.split(" ").filter(Boolean)} labels={labels} />;
  if (name === "move" || name === "than") return <MoveName move={value} labels={labels} />;
  if (name === "suit") return suitName(value, labels.suits);
  return name === "count" ? Number(value) : value;
}

export function reasonText({ code, message, data }: Reason, labels: TableLabels): ComponentChild {
  const key = `reason.${code}`;
  if (!hasMessage(key)) return <bdi>{message}</bdi>;
  const params = Object.entries(data).map(([name, value]) => [
    name,
    reasonParam(name, value, labels),
  ]);
  const named = Object.fromEntries(params);
  const reason = rich(key, named);
  return named.than ? rich("coach.ratherThan", { move: named.than, reason }) : reason;
}
