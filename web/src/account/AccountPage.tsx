import { useState } from "preact/hooks";
import { errorText } from "../api/client";
import { NameDialog } from "../home/NameDialog";
import { t } from "../i18n";
import { day } from "../i18n/dates";
import { Masthead } from "../page/Masthead";
import { OwnPages } from "../page/OwnPages";
import { Porch } from "../page/Porch";
import { Link, navigate } from "../router";
import { Button, Icon, IconButton, Loading, Notice, toast, useAttempt, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { Ask } from "./Ask";
import { deleteMe, downloadData, fetchAccount, unblock } from "./api";
import { Devices } from "./Devices";
import { Part, type PartProps } from "./Part";
import { Recovery } from "./Recovery";

export function AccountPage() {
  useTitle(t("account.title"));
  const { value: account, error, reload } = useLoaded(fetchAccount);
  if (account === null) return <Nobody />;
  return (
    <>
      <Masthead />
      <main class="account">
        {error !== undefined && <Notice onRetry={reload}>{errorText(error)}</Notice>}
        {!account && error === undefined && <Loading />}
        {account && (
          <>
            <Heading {...{ account, reload }} />
            {!account.banned && <OwnPages here="/account" />}
            <Devices {...{ account, reload }} />
            <Recovery {...{ account, reload }} />
            <Blocks {...{ account, reload }} />
            <Data />
          </>
        )}
      </main>
    </>
  );
}

function Nobody() {
  return (
    <Porch title={t("account.nobody")}>
      <p>{t("account.nobody.text")}</p>
      <div class="porch-form">
        <Link class="button button-primary" href="/">
          {t("common.home")}
        </Link>
        <Link class="button button-quiet" href="/sign-in">
          {t("signIn.offer")}
        </Link>
      </div>
    </Porch>
  );
}

function Heading({ account, reload }: PartProps) {
  const [naming, setNaming] = useState(false);
  return (
    <header class="account-heading">
      <span class="account-face">
        <Icon name="person" />
      </span>
      <div>
        <h1>
          <bdi>{account.name}</bdi>
        </h1>
        <p>{t("account.since", { day: day(account.created) })}</p>
      </div>
      {account.banned ? (
        <Notice>{t("error.banned")}</Notice>
      ) : (
        <IconButton icon="pencil" label={t("home.name.change")} onClick={() => setNaming(true)} />
      )}
      {naming && (
        <NameDialog name={account.name} onSaved={reload} onClose={() => setNaming(false)} />
      )}
    </header>
  );
}

function Blocks({ account: { blocks }, reload }: PartProps) {
  const { failure, run } = useAttempt();
  const lift = (id: string) =>
    run(async () => {
      await unblock(id);
      reload();
    });
  return (
    <Part icon="muted" title={t("block.title")}>
      <p>{t(blocks.length ? "block.text" : "block.none")}</p>
      {blocks.length > 0 && (
        <ul>
          {blocks.map(({ id, name }) => (
            <li key={id}>
              <span id={`block-${id}`}>
                <bdi>{name}</bdi>
              </span>
              <Button variant="quiet" aria-describedby={`block-${id}`} onClick={() => lift(id)}>
                {t("block.undo")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {failure && <Notice>{failure}</Notice>}
    </Part>
  );
}

function Data() {
  const { busy, failure, run } = useAttempt();
  const [asking, setAsking] = useState(false);
  async function remove() {
    await deleteMe();
    navigate("/", { replace: true });
    toast(t("data.deleted"));
  }
  return (
    <Part icon="sheet" title={t("data.title")}>
      <p>{t("data.text")}</p>
      {failure && <Notice>{failure}</Notice>}
      <div class="account-buttons">
        <Button aria-busy={busy} onClick={() => run(downloadData)}>
          {t("data.download")}
        </Button>
        <Button variant="quiet" class="button-grave" onClick={() => setAsking(true)}>
          {t("data.delete")}
        </Button>
      </div>
      {asking && (
        <Ask
          grave
          title={t("data.delete.title")}
          verb={t("data.delete.verb")}
          action={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t("data.delete.text")}</p>
          <p>{t("data.delete.others")}</p>
        </Ask>
      )}
    </Part>
  );
}
