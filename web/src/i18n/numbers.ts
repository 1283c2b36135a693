import { formatLocale } from ".";

/** With Western digits and a true minus sign, in every language. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const western = { numberingSystem: "latn", ...options };
  return value.toLocaleString(formatLocale(), western).replace("-", "−");
}

export function formatPercent(share: number): string {
  return formatNumber(share, { style: "percent" });
}

export function formatWhole(value: number): string {
  return formatNumber(value, { maximumFractionDigits: 0 });
}

export function formatSigned(value: number): string {
  return formatNumber(value, { maximumFractionDigits: 1, signDisplay: "exceptZero" });
}
