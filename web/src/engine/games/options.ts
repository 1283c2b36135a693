import { BadOption, quote } from "./errors";

export function checkChoice(name: string, value: unknown, ...choices: unknown[]): void {
  if (choices.includes(value)) return;
  throw new BadOption(`${name} must be ${choices.map(quote).join(" or ")}, not ${quote(value)}`);
}

export function checkRange(name: string, value: number, low: number, high: number): void {
  if (Number.isInteger(value) && low <= value && value <= high) return;
  throw new BadOption(`${name} must be a whole number from ${low} to ${high}, not ${quote(value)}`);
}
