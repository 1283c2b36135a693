import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { fetchClub } from "../api/club";
import type { QueueInfo, TicketInfo } from "../api/types";
import { createTable } from "../fair";
import { InviteCard, LocalOnly } from "../gathering/InviteCard";
import { loadSetup, tableAgainstComputer } from "../home/setup";
import { rich, t } from "../i18n";
import { navigate } from "../router";
import { Button, Notice, toast, useAttempt } from "../ui";
import { leaveQueue } from "./api";
import { type Mode, ModeName } from "./modes";
import { Shuffling } from "./Shuffling";

const OFFER_SECONDS = 15;

interface SearchingProps {
  mode: Mode;
  ticket: TicketInfo;
  /** The server's time when it told of the ticket. */
  now: number;
  lost: boolean;
  setQueue: (queue: QueueInfo) => void;
}

function useServerTime(told: number): number {
  const ahead = useMemo(() => told - performance.now() / 1000, [told]);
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
    return rich("rated.awaiting", { name: <bdi>{partner.name}</bdi> });
  return t("rated.searching");
}

export function Searching({ mode, ticket, now, lost, setQueue }: SearchingProps) {
  const { busy, failure, run } = useAttempt();
  const { code, url, qr, partner } = ticket;
  const waited = Math.max(0, Math.floor(useServerTime(now) - ticket.since));
  const seeking = !code || partner?.present === true;
  // The button that began the search has gone.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);

  const playComputer = () =>
    run(async () => {
      const setup = { ...loadSetup(mode.game), rules: mode.rules };
      const wanted = tableAgainstComputer(mode.game, setup, await fetchClub());
      if (partner) wanted.seats[2] = "open";
      const left = await leaveQueue();
      setQueue(left);
      if (left.ticket) return;
      // This card goes with the ticket, so a failure needs another place.
      await createTable(wanted).then(
        ({ id }) => navigate(`/t/${id}`),
        (error) => toast(errorText(error)),
      );
    });

  return (
    <section class="rated-card searching">
      {!url && <Shuffling game={mode.game.id} />}
      <div role="status">
        <h1 ref={title} tabIndex={-1}>
          {heading(ticket)}
        </h1>
        <ModeName mode={mode} />
        {partner?.present && <p>{rich("rated.partner", { name: <bdi>{partner.name}</bdi> })}</p>}
        {lost && <p>{t("table.reconnecting")}</p>}
      </div>
      {seeking && (
        <p class="searching-time" role="timer" dir="ltr">
          {Math.floor(waited / 60)}:{String(waited % 60).padStart(2, "0")}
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
          {ticket.local_only && <LocalOnly />}
        </InviteCard>
      )}
      <div class="searching-offer" aria-live="polite">
        {seeking && waited >= OFFER_SECONDS && (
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
