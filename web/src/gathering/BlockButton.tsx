import { askTable } from "../api/club";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Button, Notice, useAttempt } from "../ui";

interface BlockProps {
  table: TableInfo;
  number: number;
  onTable: (table: TableInfo) => void;
}

/** A former player, and a name in an imported record, are nobody to block. */
export function mayBlock(table: TableInfo, number: number): boolean {
  const seat = table.seats[number];
  const person = seat?.kind === "person" && seat.name !== null && table.origin !== "imported";
  return person && number !== table.seat && (table.hosting || table.seat !== null);
}

export function BlockButton({ table, number, onTable }: BlockProps) {
  const { busy, failure, run } = useAttempt();
  const blocked = !table.seats[number]?.blocked;
  const send = () =>
    run(async () => onTable(await askTable(table.id, "block", { seat: number, blocked })));
  return (
    <>
      <Button icon="muted" aria-busy={busy} onClick={(click) => click.detail < 2 && send()}>
        {t(blocked ? "block.do" : "block.undo")}
      </Button>
      <p class="field-hint">{t("block.text")}</p>
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
