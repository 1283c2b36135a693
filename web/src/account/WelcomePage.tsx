import { useEffect } from "preact/hooks";
import { NameField, useName } from "../gathering/NameField";
import { t } from "../i18n";
import { Porch } from "../page/Porch";
import { Link, navigate } from "../router";
import { Button, Notice, useAttempt, useTitle } from "../ui";
import { acceptInvitation, fetchAccount } from "./api";
import { useSecret } from "./useSecret";

const enter = () => navigate("/", { replace: true });

/** Where an invitation's link leads. Only the button uses it. */
export function WelcomePage() {
  useTitle(t("welcome.title"));
  const secret = useSecret();
  const name = useName();
  const { busy, failure, run } = useAttempt();
  useEffect(() => {
    if (name.me?.player) enter();
  }, [name.me]);

  function accept(event: Event) {
    event.preventDefault();
    run(async () => {
      // A second guest would take the place of the one that this browser has.
      if (!(await fetchAccount())) await acceptInvitation(secret, name.value.trim());
      enter();
    });
  }
  return (
    <Porch title={t("welcome.title")}>
      <p>{t("welcome.text")}</p>
      <form class="porch-form" onSubmit={accept}>
        <NameField name={name} />
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" type="submit" aria-busy={busy}>
          {t("welcome.accept")}
        </Button>
        <Link class="button button-quiet" href="/sign-in">
          {t("signIn.offer")}
        </Link>
      </form>
    </Porch>
  );
}
