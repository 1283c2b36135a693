import { useContext } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { HomeLink } from "../page/HomeLink";
import { useTitle } from "../ui";
import { eventText } from "./events/eventText";
import { Events } from "./events/useEvents";

/** A table that closed before its match. If it was an offer, this says what became of it. */
export function ClosedTable({ table }: { table: TableInfo }) {
  useTitle(t("table.ending.closed"));
  const why = useContext(Events).all.find(({ number }) => number === table.event_count - 1);
  // A refusal leaves the host seated. A table that its host has left may have an earlier one.
  const hostStayed = table.seats.some(({ kind }) => kind === "person");
  const isCause = why?.kind === "offer_withdrawn" || (why?.kind === "offer_declined" && hostStayed);
  return (
    <main class="status-page">
      <div role="status">
        {isCause && <p>{eventText(why)}</p>}
        <p>{t("table.ending.closed")}</p>
      </div>
      {table.previous && (
        <a class="button button-primary" href={`/t/${table.previous}`}>
          {t("rematch.back")}
        </a>
      )}
      <HomeLink />
    </main>
  );
}
