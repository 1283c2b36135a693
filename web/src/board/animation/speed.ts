import { settings } from "../../settings/settings";

const DURATION_SCALES = { slow: 1.5, normal: 1, fast: 0.45 };

/** The speed setting, as a multiplier of every pause and animation. */
export function durationScale(): number {
  return DURATION_SCALES[settings.get().speed];
}

export function motionAllowed(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
