import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, Icon, Notice, useAction } from "../../ui";
import { importRecord } from "../api";
import { checkSize, importErrorText } from "./importErrors";

/** Opens a record from a file, for review. */
export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, failure, run } = useAction(importErrorText);
  function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would fire no change event.
    input.value = "";
    if (!file) return;
    run(async () => {
      await checkSize(file);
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
