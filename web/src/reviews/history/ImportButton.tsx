import { useRef } from "preact/hooks";
import { ApiError } from "../../api/client";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, Icon, Notice, useAction } from "../../ui";
import { importRecord, MAX_RECORD_KB } from "../api";

/** Opens a record from a file, for review. */
export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, failure, run } = useAction();
  function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would fire no change event.
    input.value = "";
    if (!file) return;
    run(async () => {
      if (file.size > MAX_RECORD_KB * 1000) {
        throw new ApiError(413, "record_too_large", "", { most: MAX_RECORD_KB });
      }
      navigate(`/review/${(await importRecord(file)).id}`);
    });
  }
  return (
    <>
      <Button class="history-import" aria-busy={busy} onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {t("history.import")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => send(event.currentTarget)}
      />
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
