import type { RoundInfo } from "../../api/types";
import { t } from "../../i18n";
import { formatWhen } from "./time";

/** When a round starts, if that is still to come, and its time limit. */
export function roundTimes(round: Pick<RoundInfo, "starts" | "ends">, now: number): string[] {
  const { starts, ends } = round;
  const times = starts > now ? [t("next.starts", { time: formatWhen(starts, now) })] : [];
  if (ends === null) return times;
  return [
    ...times,
    ends > now ? t("next.ends", { time: formatWhen(ends, now) }) : t("next.timeUp"),
  ];
}

/** Until when a table waits for its players. */
export function graceEndText(until: number, now: number): string {
  return until > now ? t("next.grace", { time: formatWhen(until, now) }) : t("next.grace.over");
}
