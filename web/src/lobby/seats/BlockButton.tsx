import type { TableTransport } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, ignoreDoubleClick, Notice, useAction } from "../../ui";

interface BlockProps {
  table: TableInfo;
  number: number;
  transport: TableTransport;
  onTable: (table: TableInfo) => void;
}

/** Deleted players and names in an imported record cannot be blocked. */
export function mayBlock(table: TableInfo, number: number): boolean {
  const seat = table.seats[number];
  const person = seat?.kind === "person" && seat.name !== null && table.origin !== "imported";
  return person && number !== table.seat && (table.hosting || table.seat !== null);
}

export function BlockButton({ table, number, transport, onTable }: BlockProps) {
  const { busy, failure, run } = useAction();
  const blocked = !table.seats[number]?.blocked;
  const send = () => run(async () => onTable(await transport.block(number, blocked)));
  return (
    <>
      <Button icon="muted" aria-busy={busy} onClick={ignoreDoubleClick(send)}>
        {t(blocked ? "block.do" : "block.undo")}
      </Button>
      <p class="field-hint">{t("block.text")}</p>
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
