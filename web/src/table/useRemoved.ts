import { useEffect, useRef } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { toast } from "../ui";

/** A delay, so that a player who left voluntarily has navigated away and gets no toast. */
const LEAVING_MS = 1000;

/** Whether the host has removed the viewer from their seat. Also shows a toast. */
export function useRemoved(table: TableInfo): boolean {
  const seated = useRef(false);
  seated.current ||= table.seat !== null;
  const removed = seated.current && table.seat === null && !table.hosting;
  useEffect(() => {
    if (!removed) return;
    const timer = setTimeout(() => toast(t("table.removed")), LEAVING_MS);
    return () => clearTimeout(timer);
  }, [removed]);
  return removed;
}
