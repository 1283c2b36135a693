import type { ComponentChild } from "preact";
import type { TableLabels } from "../../board/labels";
import { personName } from "../../board/seating";
import { hasMessage, rich, t } from "../../i18n";
import type { TableEvent } from "./useEvents";

/** `labels` names computer players, which have events only during a match. */
export function eventText(event: TableEvent, labels?: TableLabels): ComponentChild {
  const { kind, seat, mine, text } = event;
  if (text) return text;
  const own = `event.${kind}.mine`;
  if (mine && hasMessage(own)) return t(own);
  const computer = kind === "weaker_bot" && labels?.plainName(seat ?? 0);
  const name = computer || (mine ? t("table.you") : personName(event));
  return rich(`event.${kind}`, { name: <bdi>{name}</bdi> });
}
