import { useId, useState } from "preact/hooks";
import { SHORT_CODE_LENGTH } from "../../api/endpoints";
import { unlockAudio } from "../../board/sounds";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { NameField, useName } from "../../players/NameField";
import { Button, CodeInput, isComplete, Notice, useAction, useTitle } from "../../ui";
import { joinFriend } from "../api";
import { RatedLayout } from "../RatedLayout";

/** Joins a friend's search by a partner code, which is `given` in the URL or typed. */
export function PartnerPage({ given = "" }: { given?: string }) {
  useTitle(t("rated.invited"));
  const id = useId();
  const name = useName();
  const [code, setCode] = useState(given);
  const { busy, failure, run } = useAction();
  function join(event: Event) {
    event.preventDefault();
    unlockAudio();
    run(async () => {
      await name.save();
      const { ticket } = await joinFriend(code);
      navigate(`/find/${ticket?.mode ?? ""}`, { replace: true });
    });
  }
  const complete = isComplete(code, SHORT_CODE_LENGTH);
  return (
    <RatedLayout page="other">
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
        <Button variant="primary" icon="people" type="submit" disabled={!complete} aria-busy={busy}>
          {t("rated.join")}
        </Button>
      </form>
    </RatedLayout>
  );
}
