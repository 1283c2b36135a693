import { useEffect } from "preact/hooks";
import type { NotificationInfo } from "../api/types";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { statusLines } from "../page/NotificationSlot";
import { Button, IconButton } from "../ui";
import { announced, banners, dismiss, listOpen, waiting } from "./inbox";
import { NotificationLink } from "./NotificationLink";
import { NotificationsDialog } from "./NotificationsDialog";

function useLabel(): string {
  const number = useStore(waiting).length;
  return number ? t("notifications.count", { number }) : t("notifications.title");
}

/** The header's button, with the banner and the list. */
export function Bell() {
  const item = useStore(announced);
  const atTable = useStore(statusLines) > 0;
  useEffect(() => {
    banners.set(banners.get() + 1);
    return () => banners.set(banners.get() - 1);
  }, []);
  return (
    <>
      <IconButton
        icon="bell"
        class="counts-notifications"
        label={useLabel()}
        aria-haspopup="dialog"
        onClick={() => listOpen.set(true)}
      />
      <div class="notification-banners" aria-live="polite">
        {item && !atTable && <Banner key={item.id} item={item} />}
      </div>
      <NotificationsDialog />
    </>
  );
}

function Banner({ item }: { item: NotificationInfo }) {
  return (
    <div class="notification-banner">
      <NotificationLink item={item} onOpen={dismiss} />
      <IconButton icon="close" label={t("common.close")} onClick={dismiss} />
    </div>
  );
}

/** The same button in a match's menu. */
export function MenuItem({ onOpen }: { onOpen: () => void }) {
  function open() {
    onOpen();
    listOpen.set(true);
  }
  return (
    <Button icon="bell" onClick={open}>
      {useLabel()}
    </Button>
  );
}
