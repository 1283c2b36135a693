import { useEffect, useId, useState } from "preact/hooks";
import { findCode, SHORT_CODE_LENGTH } from "../api/club";
import { t } from "../i18n";
import { Link, navigate } from "../router";
import { Button, CodeInput, Dialog, isWhole, Notice, useAttempt } from "../ui";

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

  const whole = isWhole(code, SHORT_CODE_LENGTH);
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
        <CodeInput
          aria-label={t("invite.code")}
          autofocus
          length={SHORT_CODE_LENGTH}
          value={code}
          onChange={setCode}
        />
        <p class="field-hint">{t("code.hint")}</p>
      </form>
      {failure && <Notice>{failure}</Notice>}
      {/* The two kinds of code look alike, and this is the first place that asks for one. */}
      {failure && (
        <Link class="button button-quiet" href={`/partner/${code.replace(/\W/g, "")}`}>
          {t("code.partner")}
        </Link>
      )}
    </Dialog>
  );
}
