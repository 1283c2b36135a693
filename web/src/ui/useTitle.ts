import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { announcePage } from "./RouteAnnouncer";

/** Sets the document's title, and announces the page when it appears. */
export function useTitle(page: string): void {
  useEffect(() => {
    document.title = t("app.title", { page });
  }, [page]);
  useEffect(() => announcePage(document.title), []);
}
