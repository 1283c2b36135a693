import { useEffect, useMemo } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { outdated, reloadIfOutdated, reloadWouldInterrupt } from "../lib/release";
import { useStore } from "../lib/store";
import { isClientPaced } from "./participants";

/** Loads a new release at the first moment at which the player has nothing to do or to read. */
export function useReloadBetweenTurns(table: TableInfo, sending: boolean): void {
  const due = useStore(outdated);
  const noticedAt = useMemo(() => table.seq, [due]);
  const myTurn = table.seat !== null && table.seat === table.to_move;
  // The computer may answer so fast that it is never seen to be its turn.
  const justMoved = isClientPaced(table) && table.seq !== noticedAt;
  useEffect(() => {
    if (due && !sending && (!myTurn || justMoved) && !reloadWouldInterrupt()) reloadIfOutdated();
  }, [due, sending, table]);
}
