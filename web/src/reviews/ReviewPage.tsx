import { ApiError, errorText } from "../api/client";
import { fetchTable } from "../api/endpoints";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { HomeLink } from "../page/HomeLink";
import { Loading, Notice, useTitle } from "../ui";
import { fetchReplay } from "./api";
import { ReviewBoard } from "./ReviewBoard";

async function fetchMatch(id: string) {
  const table = await fetchTable(id);
  if (table.status !== "finished") throw new ApiError(409, "not_finished");
  if (!table.view) throw new ApiError(409, "not_started");
  // Every deal's replay includes the match's length and the first move of each deal.
  return { table, game: table.view.game, outline: await fetchReplay(id, 1, table.seat ?? 0) };
}

export function ReviewPage({ id }: { id: string }) {
  useTitle(t("review.title"));
  const { value, error, reload } = useAsync(() => fetchMatch(id));
  if (value)
    return (
      <div class="review-page">
        <ReviewBoard {...value} />
      </div>
    );
  return (
    <main class="status-page">
      <h1 class="visually-hidden">{t("review.title")}</h1>
      {error === undefined ? <Loading /> : <Notice onRetry={reload}>{errorText(error)}</Notice>}
      <HomeLink />
    </main>
  );
}
