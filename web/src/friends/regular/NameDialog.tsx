import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../api/endpoints";
import { t } from "../../i18n";
import { Button, Dialog, Notice, useAction } from "../../ui";

interface NameDialogProps {
  title: string;
  name: string;
  /** Must close the dialog itself. If it rejects, the dialog shows the error. */
  onSave: (name: string) => Promise<void>;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks for a regular table's name. */
export function NameDialog({ title, name, onSave, onClose, children }: NameDialogProps) {
  const [form, field] = [useId(), useId()];
  const [draft, setDraft] = useState(name);
  const { busy, failure, run } = useAction();
  function save(event: Event) {
    event.preventDefault();
    run(() => onSave(draft));
  }
  const footer = (
    <>
      {failure && <Notice>{failure}</Notice>}
      <Button variant="primary" type="submit" form={form} aria-busy={busy}>
        {t("common.save")}
      </Button>
    </>
  );
  return (
    <Dialog class="friend-dialog" {...{ title, footer, onClose }}>
      <form id={form} class="field" onSubmit={save}>
        <label class="field-label" for={field}>
          {t("regular.name")}
        </label>
        <input
          id={field}
          class="text-input"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          value={draft}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </form>
      {children}
    </Dialog>
  );
}
