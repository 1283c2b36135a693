import type { MatchInfo, TournamentInfo } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { formatNumber } from "../i18n/numbers";

/** "Round 3", or a knockout round's own name. `number` counts from 1. */
export function roundName({ rounds }: TournamentInfo, number: number): string {
  const first = rounds.findIndex((round) => round.knockout);
  if (!rounds[number - 1]?.knockout) return t("tournament.round", { number });
  const slots = Math.max(...(rounds[first]?.matches ?? []).map(({ slot }) => slot ?? 0)) + 1;
  const later = Math.ceil(Math.log2(slots)) - (number - 1 - first);
  return stageName(2 ** Math.max(0, later));
}

/** The name of a knockout round that has so many places for matches. */
export function stageName(matches: number): string {
  if (matches === 1) return t("tournament.round.final");
  if (matches === 2) return t("tournament.round.semi");
  if (matches === 4) return t("tournament.round.quarter");
  return t("tournament.round.last", { entrants: 2 * matches });
}

export type MatchState =
  | NonNullable<MatchInfo["outcome"]>
  | "disputed"
  | "reported"
  | "stopped"
  | "paused"
  | "phones"
  | "cards";

export function matchState(match: MatchInfo): MatchState {
  if (match.outcome) return match.outcome;
  if (match.reports.length > 0) return match.reports.length > 1 ? "disputed" : "reported";
  if (match.stopped) return "stopped";
  if (match.paused) return "paused";
  return match.table ? "phones" : "cards";
}

/** Whether an organiser may have to step in. */
export function needsAttention(match: MatchInfo): boolean {
  return ["disputed", "reported", "stopped"].includes(matchState(match));
}

export function formatPoints(points: number): string {
  return formatNumber(points, { maximumFractionDigits: 3 });
}

export function formatDifference(difference: number): string {
  return difference > 0 ? `+${difference}` : String(difference).replace("-", "−");
}

/** "10 minutes", in the largest unit that divides it. */
export function formatDuration(seconds: number): string {
  const units = [
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [unit, size] = units.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

/** The game, the format and a match's length, in a few words each. */
export function summary({ game: id, format, rules, deals }: TournamentInfo): string[] {
  const game = findGame(id);
  const brief = game?.summariseRules(rules) ?? [];
  // The last item is the target, which a number of deals replaces.
  if (deals) brief.splice(-1, 1, t("tournament.deals.brief", { count: deals }));
  return [...(game ? [t(`game.${game.id}`)] : []), t(`tournament.format.${format}`), ...brief];
}
