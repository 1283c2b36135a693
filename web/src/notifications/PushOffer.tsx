import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import type { OfferReason } from "../page/NotificationSlot";
import { Button, Dialog, IconButton, Notice, toast, useAction } from "../ui";
import { InstallSteps } from "./PushSettings";
import { checkPushEnabled, declineOffer, offerDeclined, pushState, turnOn } from "./push";

/** Offers push where the player waits for someone. The browser asks only after a tap on it. */
export function PushOffer({ reason }: { reason: OfferReason }) {
  const [state, declined] = [useStore(pushState), useStore(offerDeclined)];
  const { busy, failure, run } = useAction();
  const [checked, setChecked] = useState(false);
  const [explaining, setExplaining] = useState(false);
  const possible = !declined && (state === "off" || state === "install");
  useEffect(() => {
    if (possible) void checkPushEnabled().then(() => setChecked(true));
  }, [possible]);
  if (!possible || !checked) return null;

  const accept = () =>
    run(async () => {
      if (state === "install") return setExplaining(true);
      await turnOn();
      const now = pushState.get();
      if (now !== "off") toast(t(`push.${now}`));
    });
  return (
    <div class="push-offer">
      <Button variant="quiet" icon="bell" aria-busy={busy} onClick={accept}>
        {busy ? t("push.working") : t(`push.offer.${reason}`)}
      </Button>
      <IconButton icon="close" label={t("push.offer.decline")} onClick={declineOffer} />
      {failure && <Notice>{failure}</Notice>}
      {explaining && (
        <Dialog title={t("notifications.title")} onClose={() => setExplaining(false)}>
          <p>{t("push.install")}</p>
          <InstallSteps />
        </Dialog>
      )}
    </div>
  );
}
