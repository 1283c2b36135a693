import { useId, useState } from "preact/hooks";
import { fetchMe, MAX_NAME_LENGTH, rename } from "../api/endpoints";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import { useAsync } from "../lib/useAsync";

/** The state of a name field. `save` renames the player if they have typed a name. */
export function useName() {
  const me = useAsync(fetchMe).value;
  const [saved, setSaved] = useState<string>();
  const known = saved ?? me?.player?.name;
  const [draft, setDraft] = useState<string>();
  async function save() {
    const name = draft?.trim();
    // Also if it equals `known`, since another tab may have renamed the player.
    if (name) setSaved(await rename(name));
    setDraft(undefined);
  }
  return { value: draft ?? playerName(known ?? ""), onChange: setDraft, save, me };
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
