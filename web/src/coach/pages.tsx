import { t } from "../i18n";
import { Loading, Notice } from "../ui";
import { useLoaded } from "../useLoaded";

function Pending({ error }: { error: unknown }) {
  // Browsers remember a failed import, so only a reload can try it again.
  const failure = <Notice onRetry={() => location.reload()}>{t("error.offline")}</Notice>;
  return <main class="doorway">{error === undefined ? <Loading /> : failure}</main>;
}

/** These pages are fetched when they are first opened. */
export function HistoryRoute() {
  const { value, error } = useLoaded(() => import("./history/HistoryPage"));
  return value ? <value.HistoryPage /> : <Pending error={error} />;
}

export function ReviewRoute({ id }: { id: string }) {
  const { value, error } = useLoaded(() => import("./review/ReviewPage"));
  return value ? <value.ReviewPage id={id} /> : <Pending error={error} />;
}
