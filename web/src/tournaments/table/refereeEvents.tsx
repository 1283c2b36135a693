import type { EventInfo } from "../../api/types";
import { personName } from "../../board/seating";
import { rich, t } from "../../i18n";
import type { TableEvent, TableEvents } from "../../table/events/useEvents";

function wording(event: EventInfo) {
  const { kind, mine } = event;
  if (kind === "paused" || kind === "resumed") return t(`seated.${kind}`);
  if (kind === "timed_out" && mine) return t("seated.timedOut");
  if (kind !== "replaced") return undefined;
  if (mine) return t("seated.replaced.mine");
  return rich("seated.replaced", { name: <bdi>{personName(event)}</bdi> });
}

/** At a tournament's table a referee pauses, a person substitutes, and timeouts lose the match. */
export function withTournamentWording(events: TableEvents): TableEvents {
  const word = (event: EventInfo): TableEvent => ({ ...event, text: wording(event) });
  const { all, missed, latest } = events;
  return {
    ...events,
    all: all.map(word),
    missed: missed.map(word),
    latest: latest && word(latest),
  };
}
