/** Where pages show notifications. `notifications/` is loaded later, and fills these in. */
import type { ComponentChild, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { createStore, useStore } from "../lib/store";

export type OfferReason = "turn" | "round" | "friends";

export type SlotProps =
  | { name: "bell" }
  | { name: "match"; table: TableInfo }
  | { name: "menu"; onOpen: () => void }
  | { name: "offer"; reason: OfferReason };

export const slotContent = createStore<{ Content?: ComponentType<SlotProps> }>({});
/** How often the club has sent the list, which it does also at a change of a muted kind. */
export const notificationChanges = createStore(0);
/** Set once a page has a reason to offer push. */
export const offerWanted = createStore(false);

export function NotificationSlot(props: SlotProps) {
  const { Content } = useStore(slotContent);
  useEffect(() => {
    if (props.name === "offer") offerWanted.set(true);
  }, []);
  return Content ? <Content {...props} /> : null;
}

export const notificationLine = createStore<ComponentChild>(null);
/** How many status lines are mounted. While there is one, no banner covers the page. */
export const statusLines = createStore(0);

/** A new notification, for a table's status line. */
export function useNotificationLine(): ComponentChild {
  useEffect(() => {
    statusLines.set(statusLines.get() + 1);
    return () => statusLines.set(statusLines.get() - 1);
  }, []);
  return useStore(notificationLine);
}
