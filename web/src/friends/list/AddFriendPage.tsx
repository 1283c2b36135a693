import { ApiError, errorText } from "../../api/client";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { useAsync } from "../../lib/useAsync";
import { HomeLink } from "../../page/HomeLink";
import { MessagePage } from "../../page/MessagePage";
import { NameField, useName } from "../../players/NameField";
import { useLinkSecret } from "../../players/useLinkSecret";
import { Button, Loading, Notice, useAction, useTitle } from "../../ui";
import { addByLink, previewLink } from "../api";
import { withPersonName } from "../PersonRow";
import "../../players/account.css";

export function AddFriendPage() {
  useTitle(t("friends.link"));
  const secret = useLinkSecret();
  return <Confirm key={secret} secret={secret} />;
}

/** Only the button makes the two friends, so neither a preview nor a stray tap does. */
function Confirm({ secret }: { secret: string }) {
  const { value: owner, error, reload } = useAsync(() => previewLink(secret));
  const { busy, failure, run } = useAction();
  const name = useName();
  if (!owner) {
    const refused = error instanceof ApiError && [403, 404, 422].includes(error.status);
    return (
      <MessagePage title={t("friends.link")}>
        {error === undefined ? (
          <Loading />
        ) : (
          <Notice onRetry={refused ? undefined : reload}>{errorText(error)}</Notice>
        )}
        <HomeLink />
      </MessagePage>
    );
  }

  function add(event: Event) {
    event.preventDefault();
    run(async () => {
      await name.save();
      await addByLink(secret);
      navigate("/friends", { replace: true });
    });
  }
  return (
    <MessagePage title={withPersonName("friends.add.title", owner)}>
      <p>{t("friends.add.text")}</p>
      <form class="message-page-form" onSubmit={add}>
        <NameField name={name} />
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" type="submit" aria-busy={busy}>
          {t("friends.ask")}
        </Button>
        <HomeLink />
      </form>
    </MessagePage>
  );
}
