import { useEffect, useId, useState } from "preact/hooks";
import { findCode } from "../api/club";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button, Dialog, Notice, useAttempt } from "../ui";

const LENGTH = 6;

/** Finds a table by its short code. A code `given` by the address is tried at once. */
export function CodeDialog({ given, onClose }: { given?: string; onClose: () => void }) {
  const id = useId();
  const [code, setCode] = useState(given ?? "");
  const { busy, failure, run } = useAttempt();
  // Replacing /join/CODE keeps the back button from bouncing off it.
  const find = () =>
    run(async () => navigate(`/t/${await findCode(code)}`, { replace: given !== undefined }));
  useEffect(() => {
    if (given) find();
  }, []);

  // Wrong codes are rationed, so half a code is not sent.
  const whole = code.replace(/[\s-]/g, "").length === LENGTH;
  return (
    <Dialog
      title={t("code.title")}
      onClose={onClose}
      footer={
        <Button variant="primary" type="submit" form={id} disabled={!whole} aria-busy={busy}>
          {t("code.join")}
        </Button>
      }
    >
      <form
        id={id}
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          find();
        }}
      >
        <input
          class="text-input code-input"
          aria-label={t("invite.code")}
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          autofocus
          maxLength={2 * LENGTH}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <p class="field-hint">{t("code.hint")}</p>
      </form>
      {failure && <Notice>{failure}</Notice>}
    </Dialog>
  );
}
