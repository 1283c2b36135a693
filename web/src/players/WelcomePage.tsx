import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/client";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { MessagePage } from "../page/MessagePage";
import { Button, Loading, Notice, useAction, useTitle } from "../ui";
import { acceptInvitation, checkInvitation, fetchAccount } from "./api";
import { NameField, useName } from "./NameField";
import { useLinkSecret } from "./useLinkSecret";

const goHome = () => navigate("/", { replace: true });

/** Undefined until it is known. If the check itself fails, accepting will tell. */
function useIsValid(secret: string): boolean | undefined {
  const [checked, setChecked] = useState<{ secret: string; valid: boolean }>();
  useEffect(() => {
    let active = true;
    checkInvitation(secret)
      .then(
        () => true,
        (error) => !(error instanceof ApiError && error.code === "bad_invitation"),
      )
      .then((valid) => active && setChecked({ secret, valid }));
    return () => {
      active = false;
    };
  }, [secret]);
  return checked?.secret === secret ? checked.valid : undefined;
}

/** The page of an invitation link. The invitation is used only when the button is pressed. */
export function WelcomePage() {
  const secret = useLinkSecret();
  const valid = useIsValid(secret);
  const title = t(valid === false ? "barred.invitation_only" : "welcome.title");
  useTitle(title);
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
  const signIn = (
    <a class="button button-quiet" href="/sign-in">
      {t("signIn.offer")}
    </a>
  );
  if (valid === undefined)
    return (
      <main>
        <Loading />
      </main>
    );
  if (!valid) {
    return (
      <MessagePage title={title}>
        <p role="alert">{t("error.bad_invitation")}</p>
        {signIn}
      </MessagePage>
    );
  }
  return (
    <MessagePage title={title}>
      <p>{t("welcome.text")}</p>
      <form class="message-page-form" onSubmit={accept}>
        <NameField name={name} />
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" type="submit" aria-busy={busy}>
          {t("welcome.accept")}
        </Button>
        {signIn}
      </form>
    </MessagePage>
  );
}
