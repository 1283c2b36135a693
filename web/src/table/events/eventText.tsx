import type { ComponentChild } from "preact";
import type { EventInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { personName } from "../../board/seating";
import { hasMessage, rich, t } from "../../i18n";

/** `labels` names computer players, which have events only during a match. */
export function eventText(event: EventInfo, labels?: TableLabels): ComponentChild {
  const { kind, seat, mine } = event;
  const own = `event.${kind}.mine`;
  if (mine && hasMessage(own)) return t(own);
  const computer = kind === "weaker_bot" && labels?.plainName(seat ?? 0);
  const name = computer || (mine ? t("table.you") : personName(event));
  return rich(`event.${kind}`, { name: <bdi>{name}</bdi> });
}
