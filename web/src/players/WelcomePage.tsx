import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { MessagePage } from "../page/MessagePage";
import { Button, Notice, useAction, useTitle } from "../ui";
import { acceptInvitation, fetchAccount } from "./api";
import { NameField, useName } from "./NameField";
import { useLinkSecret } from "./useLinkSecret";

const goHome = () => navigate("/", { replace: true });

/** The page of an invitation link. The invitation is used only when the button is pressed. */
export function WelcomePage() {
  useTitle(t("welcome.title"));
  const secret = useLinkSecret();
  const name = useName();
  const { busy, failure, run } = useAction();
  useEffect(() => {
    if (name.me?.player) goHome();
  }, [name.me]);

  function accept(event: Event) {
    event.preventDefault();
    run(async () => {
      // Creating a second guest would overwrite this browser's session.
      if (!(await fetchAccount())) await acceptInvitation(secret, name.value.trim());
      goHome();
    });
  }
  return (
    <MessagePage title={t("welcome.title")}>
      <p>{t("welcome.text")}</p>
      <form class="message-page-form" onSubmit={accept}>
        <NameField name={name} />
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" type="submit" aria-busy={busy}>
          {t("welcome.accept")}
        </Button>
        <a class="button button-quiet" href="/sign-in">
          {t("signIn.offer")}
        </a>
      </form>
    </MessagePage>
  );
}
