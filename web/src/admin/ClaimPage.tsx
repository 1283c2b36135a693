import { ApiError } from "../api/client";
import { rich, t } from "../i18n";
import { playerName } from "../i18n/names";
import { useAsync } from "../lib/useAsync";
import { MessagePage } from "../page/MessagePage";
import { NameField, useName } from "../players/NameField";
import { Button, Notice, useAction } from "../ui";
import { checkLink, claimRole } from "./api";

/** For whoever is no administrator. A link is used only when the button is pressed. */
export function ClaimPage({ secret, onClaimed }: { secret: string; onClaimed: () => void }) {
  const checked = useAsync(async () => secret && checkLink(secret));
  const spent = checked.error instanceof ApiError && checked.error.code === "bad_admin_link";
  const name = useName();
  const player = name.me?.player;
  const { busy, failure, run } = useAction();
  function accept(event: Event) {
    event.preventDefault();
    run(async () => {
      await claimRole(secret, player ? "" : name.value.trim());
      history.replaceState(history.state, "", location.pathname);
      onClaimed();
    });
  }
  const command = (
    <code class="command" dir="ltr">
      hayya club admin
    </code>
  );
  return (
    <MessagePage title={t("admin.title")}>
      {!secret || spent ? (
        <>
          <p role="alert">{t(spent ? "error.bad_admin_link" : "error.not_administrator")}</p>
          <p>{rich("admin.claim.how", { command })}</p>
          <a class="button button-secondary" href="/">
            {t("common.home")}
          </a>
        </>
      ) : (
        <form class="message-page-form" onSubmit={accept}>
          <p>{t("admin.claim.text")}</p>
          {player && (
            <p>{rich("admin.claim.as", { name: <bdi>{playerName(player.name)}</bdi> })}</p>
          )}
          {!player && <NameField name={name} />}
          {failure && <Notice>{failure}</Notice>}
          <Button variant="primary" type="submit" aria-busy={busy}>
            {t("admin.claim")}
          </Button>
        </form>
      )}
    </MessagePage>
  );
}
