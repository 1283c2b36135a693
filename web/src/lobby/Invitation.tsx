import { useEffect } from "preact/hooks";
import { errorText } from "../api/client";
import type { TableTransport } from "../api/transport";
import type { TableInfo } from "../api/types";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { LocalOnlyHint } from "../page/LocalOnlyHint";
import { Notice } from "../ui";
import { InviteCard } from "./InviteCard";

const RENEW_MS = 60_000;

interface InvitationProps {
  table: TableInfo;
  transport: TableTransport;
  game: Game;
}

/** The table's link, its QR code and, while it waits, its short code. */
export function Invitation({ table, transport, game }: InvitationProps) {
  const { value: invite, error, reload } = useAsync(() => transport.invite());

  // Codes expire, so poll for the current one. A sleeping phone would miss a single timeout.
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
      {invite.local_only && <LocalOnlyHint />}
    </InviteCard>
  );
}
