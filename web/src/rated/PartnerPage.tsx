import { useId, useState } from "preact/hooks";
import { SHORT_CODE_LENGTH } from "../api/club";
import { NameField, useName } from "../gathering/NameField";
import { t } from "../i18n";
import { navigate } from "../router";
import { wakeSound } from "../table/sounds";
import { Button, CodeInput, isWhole, Notice, useAttempt, useTitle } from "../ui";
import { joinFriend } from "./api";
import { Frame } from "./Frame";

/** Where a friend's link leads, with its code `given`, or where the code is typed. */
export function PartnerPage({ given = "" }: { given?: string }) {
  useTitle(t("rated.invited"));
  const id = useId();
  const name = useName();
  const [code, setCode] = useState(given);
  const { busy, failure, run } = useAttempt();
  function join(event: Event) {
    event.preventDefault();
    wakeSound();
    run(async () => {
      await name.save();
      const { ticket } = await joinFriend(code);
      navigate(`/find/${ticket?.mode ?? ""}`, { replace: true });
    });
  }
  const whole = isWhole(code, SHORT_CODE_LENGTH);
  return (
    <Frame page="other">
      <form class="rated-card rated-card-body" onSubmit={join}>
        <h1>{t("rated.invited")}</h1>
        <p class="field-hint">{t("rated.invited.hint")}</p>
        <div class="field">
          <label class="field-label" for={id}>
            {t("rated.code")}
          </label>
          <CodeInput id={id} length={SHORT_CODE_LENGTH} value={code} onChange={setCode} />
        </div>
        <NameField name={name} />
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" icon="people" type="submit" disabled={!whole} aria-busy={busy}>
          {t("rated.join")}
        </Button>
      </form>
    </Frame>
  );
}
