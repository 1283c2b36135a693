import { useEffect, useId, useState } from "preact/hooks";
import { ApiError, errorText } from "../../api/client";
import { findCode, SHORT_CODE_LENGTH } from "../../api/endpoints";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, CodeInput, Dialog, isComplete, Notice, useAction } from "../../ui";

/** Finds a table by its short code. A code `given` in the URL is looked up at once. */
export function CodeDialog({ given, onClose }: { given?: string; onClose: () => void }) {
  const id = useId();
  const [code, setCode] = useState(given ?? "");
  const [unknown, setUnknown] = useState<string>();
  const { busy, failure, run } = useAction((error) => {
    if (error instanceof ApiError && error.status === 404) setUnknown(code);
    return errorText(error);
  });
  // Replace /join/CODE in the history, or the back button would redirect again.
  const find = () =>
    run(async () => {
      setUnknown(undefined);
      navigate(`/t/${await findCode(code)}`, { replace: given !== undefined });
    });
  useEffect(() => {
    if (given) find();
  }, []);

  const complete = isComplete(code, SHORT_CODE_LENGTH);
  return (
    <Dialog
      title={t("code.title")}
      onClose={onClose}
      footer={
        <Button variant="primary" type="submit" form={id} disabled={!complete} aria-busy={busy}>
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
      {/* Partner codes look like table codes, so players enter them here by mistake. */}
      {unknown === code && (
        <a class="button button-quiet" href={`/partner/${code.replace(/\W/g, "")}`}>
          {t("code.partner")}
        </a>
      )}
    </Dialog>
  );
}
