import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Button } from "../ui";

export function rematchLabel({ rematch, seat, rated }: TableInfo): string {
  if (rated && seat !== null) return t(rematch === null ? "rated.rematch" : "rated.rematch.accept");
  if (rematch === null) return t("table.rematch");
  return t(seat === null ? "table.rematch.watch" : "table.rematch.accept");
}

export function hasRematch({ seat, origin }: TableInfo): boolean {
  return seat !== null && origin !== "imported";
}

/** The rematch's controls at the end of a match. */
export function Rematch({ table, onRematch }: { table: TableInfo; onRematch: () => void }) {
  return (
    <>
      {hasRematch(table) && (
        <Button
          variant={table.rated ? "secondary" : "primary"}
          autofocus={!table.rated}
          onClick={onRematch}
        >
          {rematchLabel(table)}
        </Button>
      )}
      {table.seat === null && table.rematch && (
        <a class="button button-primary" href={`/t/${table.rematch}`}>
          {rematchLabel(table)}
        </a>
      )}
      <p class="visually-hidden" role="status">
        {table.rematch && t("table.rematch.offered")}
      </p>
    </>
  );
}
