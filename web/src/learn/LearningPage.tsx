import { useLoaded } from "../useLoaded";
import { Awaited } from "./Awaited";

/** Everything under /learn and /puzzles, fetched on the first visit. */
export function LearningPage({ path }: { path: string }) {
  // Browsers remember a failed import, so only a reload can try it again.
  const loaded = { ...useLoaded(() => import("./pages")), reload: () => location.reload() };
  return <Awaited loaded={loaded}>{({ page }) => page(path)}</Awaited>;
}
