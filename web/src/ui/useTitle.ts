import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { arrive } from "./PageStart";

/** Names the browser's tab, and announces the page when it appears. */
export function useTitle(page: string): void {
  useEffect(() => {
    document.title = t("app.title", { page });
  }, [page]);
  useEffect(() => arrive(document.title), []);
}
