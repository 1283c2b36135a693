import { useEffect, useState } from "preact/hooks";
import { durationScale, motionAllowed } from "./speed";

/** The time between two lines of a count. */
export function countStepMs(): number {
  return 520 * durationScale();
}

/** True after the first tap or key press, and from the start with reduced motion. */
export function useSkipped(): boolean {
  const [skipped, setSkipped] = useState(() => !motionAllowed());
  useEffect(() => {
    const skip = () => setSkipped(true);
    addEventListener("pointerdown", skip);
    addEventListener("keydown", skip);
    return () => {
      removeEventListener("pointerdown", skip);
      removeEventListener("keydown", skip);
    };
  }, []);
  return skipped;
}

/** How many of `lines` have been counted so far. */
export function useCount(lines: number): number {
  const skipped = useSkipped();
  const [counted, setCounted] = useState(0);
  useEffect(() => {
    if (skipped || counted >= lines) return;
    const timer = setTimeout(() => setCounted(counted + 1), countStepMs());
    return () => clearTimeout(timer);
  }, [skipped, counted, lines]);
  return skipped ? lines : counted;
}
