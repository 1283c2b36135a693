import { useEffect, useRef } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { toast } from "../ui";

/** Whoever gave up the seat themselves has left the page by then. */
const LEAVING_MS = 1000;

/** Whether the host has taken the viewer's seat away, which they are also told. */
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
