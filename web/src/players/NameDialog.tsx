import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { MAX_NAME_LENGTH, rename } from "../api/endpoints";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import { Button, Dialog, Notice } from "../ui";

interface NameDialogProps {
  name: string;
  onSaved: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function NameDialog({ name, onSaved, onClose, children }: NameDialogProps) {
  const id = useId();
  const [draft, setDraft] = useState(playerName(name));
  const [failure, setFailure] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    try {
      // An unnamed guest who changes nothing stays unnamed, in every reader's language.
      if (draft !== playerName(name)) await rename(draft.trim());
      onSaved();
      onClose();
    } catch (error) {
      setFailure(errorText(error));
    }
  }
  return (
    <Dialog
      title={t("home.name.title")}
      onClose={onClose}
      footer={
        <Button variant="primary" type="submit" form={id} disabled={!draft.trim()}>
          {t("common.save")}
        </Button>
      }
    >
      <form id={id} class="field" onSubmit={submit}>
        <input
          class="text-input"
          aria-label={t("home.name.title")}
          dir="auto"
          autocomplete="nickname"
          autofocus
          maxLength={MAX_NAME_LENGTH}
          value={draft}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <p class="field-hint">{t("home.name.hint")}</p>
      </form>
      {failure && <Notice>{failure}</Notice>}
      {children}
    </Dialog>
  );
}
