import { useId, useState } from "preact/hooks";
import { fetchMe, MAX_NAME_LENGTH, rename } from "../api/endpoints";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";

/** The state of a name field. `save` renames the player if they have typed a new name. */
export function useName() {
  const me = useAsync(fetchMe).value;
  const known = me?.player?.name;
  const [draft, setDraft] = useState<string>();
  async function save() {
    const name = draft?.trim();
    if (name && name !== known) await rename(name);
  }
  return { value: draft ?? known ?? "", onChange: setDraft, save, me };
}

export function NameField({ name }: { name: ReturnType<typeof useName> }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t("home.name.title")}
      </label>
      <input
        id={id}
        class="text-input"
        dir="auto"
        autocomplete="nickname"
        placeholder={t("home.name.guest")}
        maxLength={MAX_NAME_LENGTH}
        value={name.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => name.onChange(event.currentTarget.value)}
      />
    </div>
  );
}
