import { useId, useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import type { SignIn, SignInPreview } from "../api/types";
import { rich, t } from "../i18n";
import { playerName } from "../i18n/names";
import { navigate } from "../lib/navigation";
import { useAsync } from "../lib/useAsync";
import { MessagePage } from "../page/MessagePage";
import {
  Button,
  CodeInput,
  ignoreDoubleClick,
  isComplete,
  Loading,
  Notice,
  toast,
  useAction,
  useTitle,
} from "../ui";
import { previewSignIn, signIn } from "./api";
import { useLinkSecret } from "./useLinkSecret";

const CODE_LENGTH = 20;

export function SignInPage() {
  useTitle(t("signIn.title"));
  const link = useLinkSecret();
  return link ? <ByLink key={link} link={link} /> : <ByCode />;
}

function ByLink({ link }: { link: string }) {
  const { value, error, reload } = useAsync(() => previewSignIn({ link }));
  if (value) return <ConfirmSignIn credentials={{ link }} preview={value} />;
  if (error === undefined)
    return (
      <MessagePage title={t("signIn.title")}>
        <Loading />
      </MessagePage>
    );
  const expired = error instanceof ApiError && error.code === "bad_link";
  return (
    <MessagePage title={t("signIn.title")}>
      <Notice onRetry={expired ? undefined : reload}>{errorText(error)}</Notice>
      <a class="button button-primary" href="/">
        {t("common.home")}
      </a>
    </MessagePage>
  );
}

function ByCode() {
  const id = useId();
  const [code, setCode] = useState("");
  const [preview, setPreview] = useState<SignInPreview>();
  const { busy, failure, run } = useAction();
  if (preview) return <ConfirmSignIn credentials={{ code }} preview={preview} />;

  function find(event: Event) {
    event.preventDefault();
    run(async () => setPreview(await previewSignIn({ code })));
  }
  const complete = isComplete(code, CODE_LENGTH);
  return (
    <MessagePage title={t("signIn.title")}>
      <p>{t("signIn.text")}</p>
      <form class="message-page-form" onSubmit={find}>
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
        <Button variant="primary" type="submit" disabled={!complete} aria-busy={busy}>
          {t("signIn.next")}
        </Button>
      </form>
    </MessagePage>
  );
}

/** The page of this club that a link from a chat app's browser leads on to. */
function nextPage(): string {
  const next = new URLSearchParams(location.hash).get("next") ?? "";
  return /^(\/[\w-]+)+(#\w+)?$/.test(next) ? next : "/";
}

/** The link or code is used only when the button is pressed, so a link preview cannot use it. */
function ConfirmSignIn({ credentials, preview }: { credentials: SignIn; preview: SignInPreview }) {
  const { busy, failure, run } = useAction();
  const { replaces } = preview;
  const name = playerName(preview.name);
  const leave = () => navigate(nextPage(), { replace: true });
  const agree = () =>
    run(async () => {
      await signIn({ ...credentials, replace: replaces !== null });
      leave();
      toast(t("signIn.done", { name }));
    });
  return (
    <MessagePage title={rich("signIn.as", { name: <bdi>{name}</bdi> })}>
      <p>{t("signIn.as.text")}</p>
      <div class="message-page-form">
        {replaces !== null && (
          <Notice>{rich("signIn.replaces", { name: <bdi>{playerName(replaces)}</bdi> })}</Notice>
        )}
        {failure && <Notice>{failure}</Notice>}
        <Button variant="primary" aria-busy={busy} onClick={ignoreDoubleClick(agree)}>
          {t(replaces === null ? "signIn.title" : "signIn.replace")}
        </Button>
        <Button variant="quiet" onClick={leave}>
          {t("common.cancel")}
        </Button>
      </div>
    </MessagePage>
  );
}
