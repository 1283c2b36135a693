import { useState } from "preact/hooks";
import { ApiError, errorText } from "../api/client";
import { isAdministrator } from "../api/club";
import type { ConsoleInfo } from "../api/types";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { AsyncPage } from "../page/AsyncPage";
import { SiteHeader } from "../page/SiteHeader";
import { useLinkSecret } from "../players/useLinkSecret";
import { Choice, Notice, useTitle } from "../ui";
import { Administrators } from "./Administrators";
import { fetchConsole } from "./api";
import { ClaimPage } from "./ClaimPage";
import { ClubName, Door } from "./Club";
import { Health } from "./Health";
import { Log } from "./Log";
import { Players } from "./Players";
import "../players/account.css";
import "./admin.css";

const TABS = ["club", "players", "health", "log"] as const;

async function openConsole(): Promise<ConsoleInfo | "refused"> {
  try {
    return await fetchConsole();
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403].includes(error.status)) throw error;
    isAdministrator.set(false);
    return "refused";
  }
}

export function AdminPage() {
  useTitle(t("admin.title"));
  const secret = useLinkSecret();
  const loaded = useAsync(openConsole);
  const [tab, setTab] = useState<(typeof TABS)[number]>("club");
  const { value: info, error, reload } = loaded;
  if (!info) return <AsyncPage loaded={loaded}>{() => null}</AsyncPage>;
  if (info === "refused") return <ClaimPage key={secret} secret={secret} onClaimed={reload} />;
  return (
    <>
      <SiteHeader here="/admin" />
      <main class="account admin">
        <h1 class="visually-hidden">{t("admin.title")}</h1>
        <Choice
          label={t("admin.title")}
          options={TABS}
          text={(each) => t(`admin.tab.${each}`)}
          value={tab}
          onChange={(chosen) => {
            setTab(chosen);
            reload();
          }}
        />
        {error !== undefined && <Notice onRetry={reload}>{errorText(error)}</Notice>}
        {tab === "club" && (
          <>
            <ClubName {...{ info, reload }} />
            <Door {...{ info, reload }} />
            <Administrators {...{ info, reload }} />
          </>
        )}
        {tab === "players" && <Players info={info} />}
        {tab === "health" && <Health />}
        {tab === "log" && <Log />}
      </main>
    </>
  );
}
