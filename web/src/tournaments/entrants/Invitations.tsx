import { errorText } from "../../api/client";
import type { TournamentInfo } from "../../api/types";
import { t, withLanguage } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { InviteCard } from "../../lobby/InviteCard";
import { LocalOnlyHint } from "../../page/LocalOnlyHint";
import { CopyButton, CopyField, Notice, useCopy } from "../../ui";
import { fetchLink } from "../api";

export function Invitation({ tournament }: { tournament: TournamentInfo }) {
  const { value: link, error, reload } = useAsync(() => fetchLink(tournament.id));
  if (!link && error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!link) return <div class="invitation" aria-busy="true" />;
  return (
    <InviteCard
      invite={{ ...link, code: null }}
      title={t("tournament.invite")}
      linkLabel={t("tournament.invite.link")}
      message={tournament.name}
    >
      {link.local_only && <LocalOnlyHint />}
    </InviteCard>
  );
}

export function PartnerInvitation({ id, code }: { id: string; code: string }) {
  // The server knows an address that other devices can open, which this page's may not be.
  const url = useAsync(() => fetchLink(id)).value?.url ?? `${location.origin}/tournaments/${id}`;
  const copy = useCopy(withLanguage(`${url}/partner/${code}`));
  return (
    <>
      <p class="field-hint">{t("tournament.partner.own.hint")}</p>
      <div class="partner-code">
        <b class="invitation-code" dir="ltr">{`${code.slice(0, 3)} ${code.slice(3)}`}</b>
        <CopyButton copy={copy} label={t("invite.copy")} />
      </div>
      <CopyField copy={copy} label={t("tournament.partner.link")} />
    </>
  );
}
