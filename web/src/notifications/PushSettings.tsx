import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { Button, Notice, Toggle, useAction } from "../ui";
import { sendTest } from "./api";
import { checkPushEnabled, pushState, syncSubscription, turnOff, turnOn } from "./push";

/** Push on this device, or why there is none. */
export function PushSettings() {
  const state = useStore(pushState);
  const { busy, failure, run } = useAction();
  const [tested, setTested] = useState("");
  // The permission may have been changed in the browser's settings.
  useEffect(() => void syncSubscription().then(checkPushEnabled), []);

  const change = (on: boolean) =>
    run(async () => {
      setTested("");
      await (on ? turnOn() : turnOff());
    });
  const test = () =>
    run(async () => {
      const { outcome } = await sendTest();
      if (outcome === "gone") await syncSubscription();
      setTested(t(outcome === "sent" ? "push.test.sent" : "push.test.failed"));
    });

  return (
    <section aria-busy={busy}>
      <h3>{t("push.title")}</h3>
      {state === "on" || state === "off" ? (
        <Toggle
          label={t("push.toggle")}
          hint={busy ? t("push.working") : t("push.toggle.hint")}
          checked={state === "on"}
          onChange={change}
        />
      ) : (
        <p class="field-hint">{t(`push.${state}`)}</p>
      )}
      {state === "install" && <InstallSteps />}
      {state === "on" && (
        <Button variant="quiet" icon="send" onClick={test}>
          {t("push.test")}
        </Button>
      )}
      <p class="field-hint" role="status">
        {tested}
      </p>
      {failure && <Notice>{failure}</Notice>}
    </section>
  );
}

export function InstallSteps() {
  return (
    <ol class="install-steps">
      <li>{t("push.install.share")}</li>
      <li>{t("push.install.open")}</li>
      <li>{t("push.install.turnOn")}</li>
    </ol>
  );
}
