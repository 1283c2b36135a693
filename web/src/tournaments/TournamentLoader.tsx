import type { ComponentChildren } from "preact";
import type { TournamentInfo } from "../api/types";
import { t } from "../i18n";
import { HomeLink } from "../page/HomeLink";
import { MessagePage } from "../page/MessagePage";
import { SiteHeader } from "../page/SiteHeader";
import { Loading, Notice, useTitle } from "../ui";
import { useTournament } from "./useTournament";

interface TournamentLoaderProps {
  id: string;
  /** `lost` is true while updates do not arrive. */
  children: (tournament: TournamentInfo, lost: boolean) => ComponentChildren;
}

/** Follows a tournament, and shows a loading or error page until it has arrived. */
export function TournamentLoader({ id, children }: TournamentLoaderProps) {
  const { tournament, status } = useTournament(id);
  if (status === "missing") return <Missing />;
  if (tournament) return <>{children(tournament, status === "lost")}</>;
  return (
    <>
      <SiteHeader />
      <main class="message-page">
        {status === "lost" ? <Notice>{t("error.offline")}</Notice> : <Loading />}
        {status === "lost" && <HomeLink />}
      </main>
    </>
  );
}

function Missing() {
  useTitle(t("page.notFound"));
  return (
    <MessagePage title={t("page.notFound")}>
      <p>{t("error.no_tournament")}</p>
      <a class="button button-primary" href="/tournaments">
        {t("tournament.list")}
      </a>
    </MessagePage>
  );
}
