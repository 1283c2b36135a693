import { useEffect } from "preact/hooks";
import { clubName } from "../api/club";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { announcePage } from "./RouteAnnouncer";

/** Sets the document's title, and announces the page when it appears. */
export function useTitle(page: string): void {
  const club = useStore(clubName);
  useEffect(() => {
    document.title = club ? t("app.namedTitle", { page, club }) : t("app.title", { page });
  }, [page, club]);
  useEffect(() => announcePage(document.title), []);
}
