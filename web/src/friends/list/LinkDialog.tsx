import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { UNNAMED } from "../../i18n/names";
import { useAsync } from "../../lib/useAsync";
import { InviteCard } from "../../lobby/InviteCard";
import { LocalOnlyHint } from "../../page/LocalOnlyHint";
import { NameField, useName } from "../../players/NameField";
import { Button, Dialog, LoadStatus, Notice, useAction } from "../../ui";
import { makeLink } from "../api";

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const { value: link, error, reload } = useAsync(makeLink);
  return (
    <Dialog class="friend-dialog" title={t("friends.link")} onClose={onClose}>
      <p>{t("friends.link.text")}</p>
      <LoadStatus value={link} {...{ error, reload }} />
      {link && (
        <InviteCard
          invite={{ ...link, code: null }}
          title={t("friends.link.label")}
          linkLabel={t("friends.link.label")}
          message={t("page.preview.friends")}
        >
          {link.local_only && <LocalOnlyHint />}
        </InviteCard>
      )}
      {link && <NameForm />}
    </Dialog>
  );
}

/** Nobody would know whose link it is from a guest's number. */
function NameForm() {
  const name = useName();
  const { busy, failure, run } = useAction();
  const [saved, setSaved] = useState(false);
  if (saved) return <p role="status">{t("friends.link.named", { name: name.value })}</p>;
  if (!UNNAMED.test(name.me?.player?.name ?? "")) return null;
  function save(event: Event) {
    event.preventDefault();
    run(() => name.save().then(() => setSaved(true)));
  }
  return (
    <form class="friend-naming" onSubmit={save}>
      <NameField name={name} />
      <Button type="submit" aria-busy={busy}>
        {t("common.save")}
      </Button>
      {failure && <Notice>{failure}</Notice>}
    </form>
  );
}
