import { formatLocale } from ".";

const DAY = {
  day: "numeric",
  month: "short",
  year: "numeric",
  numberingSystem: "latn",
} as const;

function format(seconds: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(seconds * 1000).toLocaleString(formatLocale(), options);
}

export function formatDate(seconds: number): string {
  return format(seconds, DAY);
}

export function formatDateTime(seconds: number): string {
  return format(seconds, { ...DAY, hour: "numeric", minute: "2-digit" });
}

export function formatTime(seconds: number): string {
  return format(seconds, { hour: "numeric", minute: "2-digit", numberingSystem: "latn" });
}
