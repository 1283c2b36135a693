import { useEffect } from "preact/hooks";
import { t } from "../i18n";

/** Names the browser's tab. */
export function useTitle(page: string): void {
  useEffect(() => {
    document.title = t("app.title", { page });
  }, [page]);
}
