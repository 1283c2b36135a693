import { settings } from "../settings/settings";

const TEMPO = { slow: 1.5, normal: 1, fast: 0.45 };

/** What the speed of play multiplies every pause and flight by. */
export function tempo(): number {
  return TEMPO[settings.get().speed];
}

export function motionAllowed(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
