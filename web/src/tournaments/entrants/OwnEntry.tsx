import { useEffect, useRef, useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, IconButton, toast } from "../../ui";
import { EntrantName, findEntrant } from "../names";
import { loneEntrants, takesEntries } from "../selectors";
import { ClaimDialog } from "./ClaimDialog";
import { EntrantDialog, entrantNotes } from "./EntrantDialog";
import { PartnerInvitation } from "./Invitations";
import { JoinDialog } from "./JoinDialog";
import { claimablePlaces } from "./places";
import "./entrants.css";

interface OwnEntryProps {
  tournament: TournamentInfo;
  /** The code from a partner's link. */
  partner?: string;
}

/** The ways to take part, and then the reader's own entry. */
export function OwnEntry({ tournament, partner = "" }: OwnEntryProps) {
  const { me, status, claims } = tournament;
  const own = findEntrant(tournament, me?.entrant);
  const free = !own || loneEntrants(tournament).includes(own);
  const invited = partner !== "" && partner !== me?.partner_code && free && status !== "finished";
  const [dialog, setDialog] = useState<"join" | "listed" | "substitute" | "entry" | false>(
    invited && "join",
  );
  const close = () => setDialog(false);
  const asking = claims.some(({ person }) => person.id === me?.person);
  useAnswerNotice(tournament, asking);
  if (status === "finished") return null;

  const offer = (kind: "listed" | "substitute") =>
    claimablePlaces(tournament, kind).length > 0 && (
      <Button variant={kind === "listed" ? "secondary" : "quiet"} onClick={() => setDialog(kind)}>
        {t(`tournament.claim.${kind}`)}
      </Button>
    );
  return (
    <>
      {own && (
        <section class="tournament-card" aria-label={t("tournament.entry")}>
          <div class="entrant-row">
            <p>
              <small>{t("tournament.entry")}</small>
              <EntrantName tournament={tournament} id={own.id} />
              <small>{entrantNotes(own)}</small>
            </p>
            <IconButton
              icon="sliders"
              label={t("tournament.entry.change")}
              onClick={() => setDialog("entry")}
            />
          </div>
          {me?.partner_code && !own.withdrawn && (
            <PartnerInvitation id={tournament.id} code={me.partner_code} />
          )}
          {free && (
            <div class="tournament-buttons">
              <Button onClick={() => setDialog("join")}>{t("tournament.partner.have")}</Button>
              {offer("listed")}
            </div>
          )}
        </section>
      )}
      {!own && !asking && (
        <div class="tournament-buttons">
          {takesEntries(tournament) && (
            <Button
              variant={me?.organiser ? "secondary" : "primary"}
              onClick={() => setDialog("join")}
            >
              {t(me?.organiser ? "tournament.join.organiser" : "tournament.join")}
            </Button>
          )}
          {offer("listed")}
          {!me?.organiser && offer("substitute")}
        </div>
      )}
      {dialog === "join" && (
        <JoinDialog tournament={tournament} partner={partner} onClose={close} />
      )}
      {(dialog === "listed" || dialog === "substitute") && (
        <ClaimDialog tournament={tournament} kind={dialog} onClose={close} />
      )}
      {dialog === "entry" && own && (
        <EntrantDialog tournament={tournament} entrant={own} onClose={close} />
      )}
    </>
  );
}

/** A request simply leaves the list when it is answered, so this says how it ended. */
function useAnswerNotice({ me }: TournamentInfo, asking: boolean): void {
  const role = `${me?.entrant} ${me?.organiser}`;
  const roleWhileAsking = useRef<string>(undefined);
  useEffect(() => {
    const before = roleWhileAsking.current;
    roleWhileAsking.current = asking ? role : undefined;
    if (before && !asking && me)
      toast(t(before === role ? "tournament.claim.dropped" : "tournament.claim.granted"));
  }, [asking, role]);
}
