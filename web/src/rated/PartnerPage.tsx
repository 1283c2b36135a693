import { useId, useState } from "preact/hooks";
import { NameField, useName } from "../gathering/NameField";
import { t } from "../i18n";
import { navigate } from "../router";
import { wakeSound } from "../table/sounds";
import { Button, Notice, useAttempt, useTitle } from "../ui";
import { joinFriend } from "./api";
import { Frame } from "./Frame";

const LENGTH = 6;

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
  // Wrong codes are rationed, so half a code is not sent.
  const whole = code.replace(/[\s-]/g, "").length === LENGTH;
  return (
    <Frame page="other">
      <form class="rated-card rated-card-body" onSubmit={join}>
        <h1>{t("rated.invited")}</h1>
        <p class="field-hint">{t("rated.invited.hint")}</p>
        <div class="field">
          <label class="field-label" for={id}>
            {t("rated.code")}
          </label>
          <input
            id={id}
            class="text-input code-input"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={2 * LENGTH}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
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
