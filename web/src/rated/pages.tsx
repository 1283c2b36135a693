import type { VNode } from "preact";
import { t } from "../i18n";
import { Loading, Notice } from "../ui";
import { useLoaded } from "../useLoaded";

const PATH = /^\/(find|partner|leaderboard|profile)(?:\/([\w-]+))?\/?$/;

/** The page at this path, if it is one of these. */
export function ratedPage(path: string): VNode | null {
  const [, section, id] = path.match(PATH) ?? [];
  return section ? <RatedRoute section={section} id={id} /> : null;
}

/** These pages are fetched when the first of them is opened. */
function RatedRoute(props: { section: string; id?: string }) {
  const { value, error } = useLoaded(() => import("./RatedPage"));
  if (value) return <value.RatedPage {...props} />;
  // Browsers remember a failed import, so only a reload can try it again.
  const failure = <Notice onRetry={() => location.reload()}>{t("error.offline")}</Notice>;
  return <main class="doorway">{error === undefined ? <Loading /> : failure}</main>;
}
