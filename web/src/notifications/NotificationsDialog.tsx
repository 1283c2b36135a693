import { useEffect, useState } from "preact/hooks";
import { errorText } from "../api/client";
import type { NotificationInfo, NotificationSettings } from "../api/types";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { useAsync } from "../lib/useAsync";
import { Button, Dialog, LoadStatus, Notice, Toggle, useAction } from "../ui";
import { answerFriendRequest, fetchKinds, type Kind, setKind } from "./api";
import { listOpen, waiting } from "./inbox";
import { NotificationLink } from "./NotificationLink";
import { PushSettings } from "./PushSettings";

const KINDS: Kind[] = ["challenge", "friend_request", "rematch", "waiting", "your_turn", "round"];

const close = () => listOpen.set(false);

/** What waits, and the settings. It is open while `listOpen` is set. */
export function NotificationsDialog() {
  const items = useStore(waiting);
  useEffect(() => close, []);
  if (!useStore(listOpen)) return null;
  return (
    <Dialog title={t("notifications.title")} class="notifications" onClose={close}>
      {items.length === 0 ? (
        <p class="notifications-none">{t("notifications.none")}</p>
      ) : (
        <ul>
          {items.map((item) => (
            <Item key={item.id} item={item} />
          ))}
        </ul>
      )}
      <PushSettings />
      <Kinds />
    </Dialog>
  );
}

function Item({ item }: { item: NotificationInfo }) {
  const { busy, failure, run } = useAction();
  const asker = item.kind === "friend_request" && item.sender;
  const answer = (accept: boolean) =>
    run(async () => {
      if (asker) await answerFriendRequest(asker.id, accept);
      // The button that has the focus is about to go.
      document.querySelector<HTMLElement>(".notifications .dialog-header button")?.focus();
    });
  return (
    <li>
      <NotificationLink item={item} onOpen={close} />
      {asker && (
        <div class="notification-actions" aria-busy={busy}>
          <Button variant="primary" onClick={() => answer(true)}>
            {t("notifications.accept")}
          </Button>
          <Button onClick={() => answer(false)}>{t("notifications.decline")}</Button>
        </div>
      )}
      {failure && <Notice>{failure}</Notice>}
    </li>
  );
}

function Kinds() {
  const { value, error, reload } = useAsync(fetchKinds);
  const [changed, setChanged] = useState<NotificationSettings["kinds"]>({});
  const [failure, setFailure] = useState("");
  // Not `useAction`, which would ignore a tap on a second switch.
  function change(kind: Kind, wanted: boolean) {
    const show = (shown: boolean) => setChanged((others) => ({ ...others, [kind]: shown }));
    show(wanted);
    setFailure("");
    setKind(kind, wanted).catch((refusal) => {
      show(!wanted);
      setFailure(errorText(refusal));
    });
  }
  return (
    <section>
      <h3>{t("notifications.kinds")}</h3>
      <LoadStatus {...{ value, error, reload }} />
      {value &&
        KINDS.map((kind) => (
          <Toggle
            key={kind}
            label={t(`notifications.kind.${kind}`)}
            checked={changed[kind] ?? value.kinds[kind] ?? true}
            onChange={(wanted) => change(kind, wanted)}
          />
        ))}
      {failure && <Notice>{failure}</Notice>}
    </section>
  );
}
