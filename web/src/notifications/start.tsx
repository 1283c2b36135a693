import "./notifications.css";

import { SIGNED_OUT, sessionEnd, sessionVersion, signedIn } from "../api/session";
import { language, t } from "../i18n";
import { useStore } from "../lib/store";
import { notificationLine, type SlotProps, slotContent } from "../page/NotificationSlot";
import { Bell, MenuItem } from "./Bell";
import { InMatch } from "./InMatch";
import { announced, banners, waiting, watchInbox } from "./inbox";
import { PushOffer } from "./PushOffer";
import { forgetSubscription, syncSubscription } from "./push";
import { wording } from "./wording";

function SlotContent(props: SlotProps) {
  if (!useStore(signedIn)) return null;
  switch (props.name) {
    case "bell":
      return <Bell />;
    case "match":
      return <InMatch table={props.table} />;
    case "menu":
      return <MenuItem onOpen={props.onOpen} />;
    case "offer":
      return <PushOffer reason={props.reason} />;
  }
}

function watchSubscription(): void {
  let synced = "";
  function sync() {
    const now = signedIn.get() ? `${sessionVersion.get()} ${language.get().tag}` : synced;
    if (now !== synced) void syncSubscription();
    synced = now;
  }
  for (const store of [signedIn, sessionVersion, language]) store.subscribe(sync);
  sessionEnd.subscribe(() => sessionEnd.get()?.code === SIGNED_OUT && forgetSubscription());
  sync();
}

export function start(): void {
  announced.subscribe(() => {
    const item = announced.get();
    const words = item && wording(language.get(), item);
    // "Your turn" alone would be read as this table's.
    const text = item?.kind === "your_turn" ? t("notification.your_turn.elsewhere") : words?.title;
    notificationLine.set(text);
  });
  waiting.subscribe(() => {
    const [root, count] = [document.documentElement, waiting.get().length];
    root.toggleAttribute("data-notifications", count > 0);
    root.style.setProperty("--notifications", `"${count}"`);
  });
  banners.subscribe(() => document.documentElement.toggleAttribute("data-bell", banners.get() > 0));
  watchInbox();
  watchSubscription();
  slotContent.set({ Content: SlotContent });
}
