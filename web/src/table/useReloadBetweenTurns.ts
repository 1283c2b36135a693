import { useEffect, useMemo } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { outdated, reloadIfOutdated, reloadWouldInterrupt, useReleaseHold } from "../lib/release";
import { useStore } from "../lib/store";
import { isLocal } from "../offline/saved";
import { isClientPaced } from "./participants";

/**
 * A cached client keeps its release to the end of the match. Any other has lost its files, so it
 * loads the new one at the first moment at which the player has nothing to do or to read.
 */
export function useReloadBetweenTurns(
  table: TableInfo,
  sending: boolean,
  animating: boolean,
): void {
  useReleaseHold(table.status === "playing" || animating, table.seq);
  // A local match needs no more files.
  const due = useStore(outdated) && !isLocal(table.id);
  const noticedAt = useMemo(() => table.seq, [due]);
  const myTurn = table.seat !== null && table.seat === table.to_move;
  // The computer may answer so fast that it is never seen to be its turn.
  const justMoved = isClientPaced(table) && table.seq !== noticedAt;
  useEffect(() => {
    if (due && !sending && (!myTurn || justMoved) && !reloadWouldInterrupt()) reloadIfOutdated();
  }, [due, sending, table]);
}
