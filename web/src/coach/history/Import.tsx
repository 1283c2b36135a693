import { useRef } from "preact/hooks";
import { ApiError } from "../../api/client";
import { t } from "../../i18n";
import { navigate } from "../../router";
import { Button, Icon, Notice, useAttempt } from "../../ui";
import { importRecord, MAX_RECORD_KB } from "../api";

/** Opens a record from a file, for review. */
export function Import() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, failure, run } = useAttempt();
  function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would be no change.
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
