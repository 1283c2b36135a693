import { ApiError, errorText } from "../../api/client";
import { fetchTable } from "../../api/club";
import { t } from "../../i18n";
import { Link } from "../../router";
import { Loading, Notice, useTitle } from "../../ui";
import { useLoaded } from "../../useLoaded";
import { fetchReplay } from "../api";
import { Reviewer } from "./Reviewer";

async function fetchMatch(id: string) {
  const table = await fetchTable(id);
  if (table.status !== "finished") throw new ApiError(409, "not_finished");
  if (!table.view) throw new ApiError(409, "not_started");
  // Any deal's replay says how long the match is and where its deals start.
  return { table, game: table.view.game, outline: await fetchReplay(id, 1, table.seat ?? 0) };
}

export function ReviewPage({ id }: { id: string }) {
  useTitle(t("review.title"));
  const { value, error, reload } = useLoaded(() => fetchMatch(id));
  if (value) return <Reviewer {...value} />;
  return (
    <main class="doorway">
      <h1 class="visually-hidden">{t("review.title")}</h1>
      {error === undefined ? <Loading /> : <Notice onRetry={reload}>{errorText(error)}</Notice>}
      <Link class="button button-quiet" href="/">
        {t("common.home")}
      </Link>
    </main>
  );
}
