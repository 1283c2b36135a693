import { useEffect } from "preact/hooks";
import { ApiError } from "../api/client";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { useAsync } from "../lib/useAsync";
import { AsyncPage } from "../page/AsyncPage";
import { loadMatch } from "./storage";
import { uploadFinished } from "./upload";

async function idAtClub(id: string): Promise<string> {
  if (!(await loadMatch(id))?.uploaded) await uploadFinished();
  const match = await loadMatch(id);
  if (match?.uploaded) return match.uploaded;
  if (match?.fault === "refused") throw new ApiError(422, "refused", t("offline.refused"));
  throw new ApiError(404, "no_table");
}

/** The club reviews a local match once it has it. */
export function LocalReviewPage({ id }: { id: string }) {
  const loaded = useAsync(() => idAtClub(id));
  useEffect(() => {
    if (loaded.value) navigate(`/review/${loaded.value}`, { replace: true });
  }, [loaded.value]);
  return <AsyncPage loaded={loaded}>{() => null}</AsyncPage>;
}
