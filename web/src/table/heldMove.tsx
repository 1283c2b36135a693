import { ActionButton } from "../board/ActionButton";
import type { TableLabels } from "../board/labels";
import { t } from "../i18n";

/** The status and the disabled button that stand for a move that is waiting to be sent. */
export function heldMove(card: string | undefined, labels: TableLabels) {
  const text = card
    ? t("table.held.card", { card: labels.shortCards(card) })
    : t("table.held.move");
  return { status: t("table.held"), actions: <ActionButton>{text}</ActionButton> };
}
