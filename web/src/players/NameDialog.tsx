import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { changePlayer, MAX_NAME_LENGTH } from "../api/endpoints";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import type { Picture } from "../scenes/faces/Portrait";
import { Button, Dialog, Notice } from "../ui";
import { PictureChoice } from "./PictureChoice";

interface NameDialogProps {
  name: string;
  picture: Picture | null;
  onSaved: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function NameDialog({ name, picture, onSaved, onClose, children }: NameDialogProps) {
  const id = useId();
  const [draft, setDraft] = useState(playerName(name));
  const [chosen, setChosen] = useState(picture);
  const [failure, setFailure] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    try {
      // An unnamed guest who leaves the name alone stays unnamed, in every reader's language.
      const renamed = draft.trim() && draft !== playerName(name);
      await changePlayer({ ...(renamed && { name: draft.trim() }), picture: chosen });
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
        <Button
          variant="primary"
          type="submit"
          form={id}
          disabled={!draft.trim() && chosen === picture}
        >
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
      <PictureChoice name={draft} value={chosen} onChange={setChosen} />
      {children}
    </Dialog>
  );
}
