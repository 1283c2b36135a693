import type { VNode } from "preact";

/** The page at this path, if it is one of these. */
export function accountPage(_path: string): VNode | null {
  return null;
}
