import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { errorText } from "../../api/client";
import { fetchClub } from "../../api/endpoints";
import type { QueueInfo, TicketInfo } from "../../api/types";
import { createTable } from "../../fair";
import { rich, t } from "../../i18n";
import { playerName } from "../../i18n/names";
import { navigate } from "../../lib/navigation";
import { formatMinutes } from "../../lib/time";
import { loadSetup, tableAgainstComputer } from "../../lobby/create/setup";
import { InviteCard } from "../../lobby/InviteCard";
import { LocalOnlyHint } from "../../page/LocalOnlyHint";
import { Button, Notice, toast, useAction } from "../../ui";
import { leaveQueue } from "../api";
import { type Mode, ModeName } from "../modes";
import { forgetPartner } from "./partnership";
import { ShuffleAnimation } from "./ShuffleAnimation";

const OFFER_SECONDS = 15;

interface QueueStatusProps {
  mode: Mode;
  ticket: TicketInfo;
  /** The server's time in the response that held the ticket. */
  now: number;
  lost: boolean;
  /** The player's partner has gone. */
  parted: boolean;
  setQueue: (queue: QueueInfo) => void;
}

function useServerTime(serverNow: number): number {
  const ahead = useMemo(() => serverNow - performance.now() / 1000, [serverNow]);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return ahead + performance.now() / 1000;
}

function heading({ code, partner }: TicketInfo) {
  if (code && !partner) return t("rated.invite");
  if (partner?.present === false)
    return rich("rated.awaiting", { name: <bdi>{playerName(partner.name)}</bdi> });
  return t("rated.searching");
}

export function QueueStatus({ mode, ticket, now, lost, parted, setQueue }: QueueStatusProps) {
  const { busy, failure, run } = useAction();
  const { code, url, qr, partner } = ticket;
  const waited = Math.max(0, Math.floor(useServerTime(now) - ticket.since));
  const matching = !code || partner?.present === true;
  // The button that started the search has been removed, so move the focus here.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);

  const playComputer = () =>
    run(async () => {
      const setup = { ...loadSetup(mode.game), rules: mode.rules };
      const wanted = tableAgainstComputer(mode.game, setup, await fetchClub());
      if (partner) {
        wanted.seats[2] = "open";
        const { id } = await createTable(wanted, "/api/queue/table");
        forgetPartner();
        return navigate(`/t/${id}`);
      }
      const left = await leaveQueue();
      setQueue(left);
      if (left.ticket) return;
      // This component unmounts with the ticket, so the error is shown in a toast.
      await createTable(wanted).then(
        ({ id }) => navigate(`/t/${id}`),
        (error) => toast(errorText(error)),
      );
    });

  return (
    <section class="rated-card queue-status">
      {!url && <ShuffleAnimation game={mode.game.id} />}
      <div role="status">
        <h1 ref={title} tabIndex={-1}>
          {heading(ticket)}
        </h1>
        <ModeName mode={mode} />
        {partner?.present && (
          <p>{rich("rated.partner", { name: <bdi>{playerName(partner.name)}</bdi> })}</p>
        )}
        {lost && <p>{t("table.reconnecting")}</p>}
      </div>
      {parted && <Notice>{t("rated.parted")}</Notice>}
      {matching && (
        <p class="queue-status-time" role="timer" dir="ltr">
          {formatMinutes(waited)}
        </p>
      )}
      {code && url && qr && (
        <InviteCard
          invite={{ code, url, qr }}
          title={t("rated.code")}
          linkLabel={t("rated.link")}
          message={t("rated.invited")}
        >
          <p class="field-hint">{t("rated.invite.hint")}</p>
          {ticket.local_only && <LocalOnlyHint />}
        </InviteCard>
      )}
      <div class="queue-status-offer" aria-live="polite">
        {matching && waited >= OFFER_SECONDS && (
          <>
            <p class="field-hint">{t(partner ? "rated.offer.partners" : "rated.offer")}</p>
            <Button variant="primary" icon="bot" aria-busy={busy} onClick={playComputer}>
              {t("rated.computer")}
            </Button>
          </>
        )}
      </div>
      {failure && <Notice>{failure}</Notice>}
      <Button onClick={() => run(async () => setQueue(await leaveQueue()))}>
        {t("common.cancel")}
      </Button>
    </section>
  );
}
