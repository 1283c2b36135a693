import { useEffect } from "preact/hooks";
import { errorText } from "../api/client";
import { fetchInvite } from "../api/club";
import type { TableInfo } from "../api/types";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { Notice } from "../ui";
import { useLoaded } from "../useLoaded";
import { InviteCard, LocalOnly } from "./InviteCard";

const RENEW_MS = 60_000;

/** The table's link, its QR code and, while it waits, its short code. */
export function Invitation({ table, game }: { table: TableInfo; game: Game }) {
  const { value: invite, error, reload } = useLoaded(() => fetchInvite(table.id));

  // A code expires, and asking again brings the next. A sleeping phone would miss a single timer.
  useEffect(() => {
    if (!invite?.code) return;
    const timer = setInterval(reload, RENEW_MS);
    return () => clearInterval(timer);
  }, [invite?.code]);

  if (!invite && error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!invite) return <div class="invitation" aria-busy="true" />;
  return (
    <InviteCard
      invite={invite}
      title={t(table.status === "waiting" ? "invite.title" : "invite.watch")}
      linkLabel={t("invite.link")}
      codeLabel={t("invite.code")}
      message={t("invite.message", { game: t(`game.${game.id}`) })}
    >
      {invite.local_only && <LocalOnly />}
    </InviteCard>
  );
}
