import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Button } from "../ui";

function isUnfinished({ rematch, rematch_offer }: TableInfo): boolean {
  return rematch !== null && rematch_offer?.status !== "ended";
}

function hasSeatInRematch({ seat, rematch_offer }: TableInfo): boolean {
  return seat !== null && !rematch_offer?.without.includes(seat);
}

/** Whether someone else has offered the viewer a rematch that has not started. */
export function isInvited(table: TableInfo): boolean {
  const offer = table.rematch_offer;
  return offer?.status === "offered" && offer.seat !== table.seat && hasSeatInRematch(table);
}

export function hasFormerPlayer({ seats }: TableInfo): boolean {
  return seats.some(({ kind, name }) => kind === "person" && name === null);
}

export function rematchLabel(table: TableInfo): string {
  if (table.seat === null) return t("table.rematch.watch");
  if (!isUnfinished(table)) return t(table.rated ? "rated.rematch" : "table.rematch");
  if (!hasSeatInRematch(table)) return t("table.rematch.watch");
  if (!isInvited(table)) return t("rematch.go");
  return t(table.rated ? "rated.rematch.accept" : "table.rematch.accept");
}

export function hasRematch(table: TableInfo): boolean {
  const possible = isUnfinished(table) || !hasFormerPlayer(table);
  return table.seat !== null && table.origin !== "imported" && !table.tournament && possible;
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
    </>
  );
}
