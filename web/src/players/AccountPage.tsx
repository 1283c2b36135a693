import { useState } from "preact/hooks";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import { playerName } from "../i18n/names";
import { navigate } from "../lib/navigation";
import { useAsync } from "../lib/useAsync";
import { MessagePage } from "../page/MessagePage";
import { SiteHeader } from "../page/SiteHeader";
import {
  Button,
  ConfirmDialog,
  Icon,
  IconButton,
  LoadStatus,
  Notice,
  toast,
  useAction,
  useTitle,
} from "../ui";
import { type AccountProps, AccountSection } from "./AccountSection";
import { deleteMe, downloadData, fetchAccount, unblock } from "./api";
import { Devices } from "./Devices";
import { NameDialog } from "./NameDialog";
import { Recovery } from "./Recovery";

export function AccountPage() {
  useTitle(t("account.title"));
  const { value: account, error, reload } = useAsync(fetchAccount);
  if (account === null) return <NoAccount />;
  return (
    <>
      <SiteHeader here="/account" />
      <main class="account">
        <LoadStatus value={account} {...{ error, reload }} />
        {account && (
          <>
            <Heading {...{ account, reload }} />
            <Devices {...{ account, reload }} />
            <Recovery {...{ account, reload }} />
            <Blocks {...{ account, reload }} />
            <PersonalData />
          </>
        )}
      </main>
    </>
  );
}

function NoAccount() {
  return (
    <MessagePage title={t("account.nobody")}>
      <p>{t("account.nobody.text")}</p>
      <div class="message-page-form">
        <a class="button button-primary" href="/">
          {t("common.home")}
        </a>
        <a class="button button-quiet" href="/sign-in">
          {t("signIn.offer")}
        </a>
      </div>
    </MessagePage>
  );
}

function Heading({ account, reload }: AccountProps) {
  const [naming, setNaming] = useState(false);
  return (
    <header class="account-heading">
      <span class="account-avatar">
        <Icon name="person" />
      </span>
      <div>
        <h1>
          <bdi>{playerName(account.name)}</bdi>
        </h1>
        <p>{t("account.since", { day: formatDate(account.created) })}</p>
      </div>
      {account.banned ? (
        <Notice>{t("error.banned")}</Notice>
      ) : (
        <IconButton icon="pencil" label={t("home.name.change")} onClick={() => setNaming(true)} />
      )}
      {naming && (
        <NameDialog
          name={account.name}
          picture={account.picture}
          onSaved={reload}
          onClose={() => setNaming(false)}
        />
      )}
    </header>
  );
}

function Blocks({ account: { blocks }, reload }: AccountProps) {
  const { failure, run } = useAction();
  const removeBlock = (id: string) =>
    run(async () => {
      await unblock(id);
      reload();
    });
  return (
    <AccountSection icon="muted" title={t("block.title")}>
      <p>{t(blocks.length ? "block.text" : "block.none")}</p>
      {blocks.length > 0 && (
        <ul>
          {blocks.map(({ id, name }) => (
            <li key={id}>
              <span id={`block-${id}`}>
                <bdi>{playerName(name)}</bdi>
              </span>
              <Button
                variant="quiet"
                aria-describedby={`block-${id}`}
                onClick={() => removeBlock(id)}
              >
                {t("block.undo")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {failure && <Notice>{failure}</Notice>}
    </AccountSection>
  );
}

function PersonalData() {
  const { busy, failure, run } = useAction();
  const [confirming, setConfirming] = useState(false);
  async function remove() {
    await deleteMe();
    navigate("/", { replace: true });
    toast(t("data.deleted"));
  }
  return (
    <AccountSection icon="sheet" title={t("data.title")}>
      <p>{t("data.text")}</p>
      {failure && <Notice>{failure}</Notice>}
      <div class="account-buttons">
        <Button aria-busy={busy} onClick={() => run(downloadData)}>
          {t("data.download")}
        </Button>
        <Button variant="quiet" class="button-danger" onClick={() => setConfirming(true)}>
          {t("data.delete")}
        </Button>
      </div>
      {confirming && (
        <ConfirmDialog
          danger
          title={t("data.delete.title")}
          confirmLabel={t("data.delete.verb")}
          onConfirm={remove}
          onClose={() => setConfirming(false)}
        >
          <p>{t("data.delete.text")}</p>
          <p>{t("data.delete.others")}</p>
        </ConfirmDialog>
      )}
    </AccountSection>
  );
}
