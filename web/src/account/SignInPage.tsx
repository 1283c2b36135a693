import { useId, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { SignIn, SignInPreview } from "../api/types";
import { rich, t } from "../i18n";
import { Porch } from "../page/Porch";
import { Link, navigate } from "../router";
import { Button, CodeInput, isWhole, Loading, Notice, toast, useAttempt, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { previewSignIn, signIn } from "./api";
import { useSecret } from "./useSecret";

const CODE_LENGTH = 20;

export function SignInPage() {
  useTitle(t("signIn.title"));
  const link = useSecret();
  return link ? <ByLink key={link} link={link} /> : <ByCode />;
}

function ByLink({ link }: { link: string }) {
  const { value, error, reload } = useLoaded(() => previewSignIn({ link }));
  if (value) return <Question way={{ link }} preview={value} />;
  if (error === undefined)
    return (
      <Porch title={t("signIn.title")}>
        <Loading />
      </Porch>
    );
  const spent = error instanceof ApiError && error.code === "bad_link";
  return (
    <Porch title={t("signIn.title")}>
      <Notice onRetry={spent ? undefined : reload}>{errorText(error)}</Notice>
      <Link class="button button-primary" href="/">
        {t("common.home")}
      </Link>
    </Porch>
  );
}

function ByCode() {
  const id = useId();
  const [code, setCode] = useState("");
  const [preview, setPreview] = useState<SignInPreview>();
  const { busy, failure, run } = useAttempt();
  if (preview) return <Question way={{ code }} preview={preview} />;

  function find(event: Event) {
    event.preventDefault();
    run(async () => setPreview(await previewSignIn({ code })));
  }
  const whole = isWhole(code, CODE_LENGTH);
  return (
    <Porch title={t("signIn.title")}>
      <p>{t("signIn.text")}</p>
      <form class="porch-form" onSubmit={find}>
        <div class="field">
          <label class="field-label" for={id}>
            {t("recovery.title")}
          </label>
          <CodeInput
            id={id}
            class="recovery-code"
            length={CODE_LENGTH}
            value={code}
            onChange={setCode}
          />
        </div>
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" type="submit" disabled={!whole} aria-busy={busy}>
          {t("signIn.next")}
        </Button>
      </form>
    </Porch>
  );
}

/** Nothing is used up before the button is pressed, and a link's preview presses none. */
function Question({ way, preview }: { way: SignIn; preview: SignInPreview }) {
  const { busy, failure, run } = useAttempt();
  const { name, replaces } = preview;
  const leave = () => navigate("/", { replace: true });
  const agree = () =>
    run(async () => {
      await signIn({ ...way, replace: replaces !== null });
      leave();
      toast(t("signIn.done", { name }));
    });
  return (
    <Porch title={rich("signIn.as", { name: <bdi>{name}</bdi> })}>
      <p>{t("signIn.as.text")}</p>
      <div class="porch-form">
        {replaces !== null && (
          <Notice>{rich("signIn.replaces", { name: <bdi>{replaces}</bdi> })}</Notice>
        )}
        {failure && <Notice>{failure}</Notice>}
        <Button
          variant="primary"
          aria-busy={busy}
          // The rest of the double click that brought the question is no answer to it.
          onClick={(click) => click.detail < 2 && agree()}
        >
          {t(replaces === null ? "signIn.title" : "signIn.replace")}
        </Button>
        <Button variant="quiet" onClick={leave}>
          {t("common.cancel")}
        </Button>
      </div>
    </Porch>
  );
}
