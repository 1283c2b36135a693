import { useState } from "preact/hooks";
import type { MatchInfo, MatchResult, TournamentInfo } from "../../api/types";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { ScorePad } from "../../scorepad/ScorePad";
import { Button, Dialog, Notice, useAction } from "../../ui";
import { reportResult } from "../api";
import { entrantName } from "../names";
import { ScoreLine } from "./ScoreLine";
import { ScoresForm } from "./ScoresForm";

interface ReportingProps {
  tournament: TournamentInfo;
  entrant: string;
  match: MatchInfo;
  knockout: boolean;
}

/** The result of a match with real cards: one side reports it, and the other confirms or disputes. */
export function Reporting({ tournament, entrant, match, knockout }: ReportingProps) {
  const [open, setOpen] = useState<"scores" | "pad" | null>(null);
  const { busy, failure, run } = useAction();
  const ours = match.reports.find((each) => each.entrant === entrant);
  const theirs = match.reports.find((each) => each.entrant !== entrant);
  const state = ours && theirs ? "disputed" : ours ? "sent" : theirs ? "received" : "none";
  const game = findGame(tournament.game)?.id;

  async function report({ scores, winner }: MatchResult) {
    await reportResult(tournament.id, match.id, { scores, winner });
    setOpen(null);
  }
  const send = (result: MatchResult) => run(() => report(result));
  const close = () => setOpen(null);
  return (
    <div class="reporting" data-state={state}>
      <p role="status">
        {t(state === "none" && tournament.me?.organiser ? "report.organiser" : `report.${state}`)}
      </p>
      {[ours, theirs].map(
        (sent) =>
          sent && (
            <div key={sent.entrant} class="own-card-result">
              <p class="own-card-hint">{t(sent === ours ? "report.ours" : "report.theirs")}</p>
              <ScoreLine {...{ tournament, match }} result={sent} />
            </div>
          ),
      )}
      <div class="own-card-buttons">
        {theirs && (
          <Button
            variant={ours ? "secondary" : "primary"}
            aria-busy={busy}
            onClick={() => send(theirs)}
          >
            {t(ours ? "report.accept" : "report.confirm")}
          </Button>
        )}
        <Button onClick={() => setOpen("scores")}>
          {t(ours ? "report.change" : theirs ? "report.dispute" : "report.enter")}
        </Button>
        <Button
          icon="sheet"
          variant={state === "none" ? "primary" : "quiet"}
          onClick={() => setOpen("pad")}
        >
          {t("pad.title")}
        </Button>
      </div>
      {failure && !open && <Notice>{failure}</Notice>}
      {open === "pad" && (
        <Dialog game={game} title={t("pad.title")} onClose={close}>
          <ScorePad
            game={tournament.game}
            rules={tournament.rules}
            names={match.entrants.map((id) => entrantName(tournament, id))}
            deals={tournament.deals}
            needsWinner={knockout}
            storageKey={`pad.${tournament.id}.${match.id}`}
            onResult={({ scores, winner }) =>
              report({
                scores: [...scores],
                winner: winner === null ? null : match.entrants[winner],
              })
            }
          />
        </Dialog>
      )}
      {open === "scores" && (
        <Dialog
          game={game}
          title={t("report.title", { number: match.number ?? 0 })}
          onClose={close}
        >
          {theirs && <p>{t("report.dispute.hint")}</p>}
          <ScoresForm {...{ tournament, match, busy }} initial={ours} onSend={send} />
          {failure && <Notice>{failure}</Notice>}
        </Dialog>
      )}
    </div>
  );
}
