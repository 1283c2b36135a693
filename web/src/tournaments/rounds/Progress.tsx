import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, Icon } from "../../ui";
import { needsAttention, roundName } from "../labels";
import { EntrantNames } from "../names";
import { activeEntrants, isComplete } from "../selectors";
import { PairDialog } from "./PairDialog";
import "./rounds.css";

interface ProgressProps {
  tournament: TournamentInfo;
  onShowRound: () => void;
}

/** How far the tournament has come, and the organiser's next step. */
export function Progress({ tournament, onShowRound }: ProgressProps) {
  const { me, rounds, status, next_stage: stage } = tournament;
  // The round's number, so that the dialog closes if another organiser pairs it first.
  const [pairing, setPairing] = useState<number>();
  if (status === "finished") return <Result tournament={tournament} />;

  const round = rounds.at(-1);
  const matches = round?.matches.filter(({ outcome }) => outcome !== "bye") ?? [];
  const done = matches.filter(({ outcome }) => outcome).length;
  const urgent = matches.filter(needsAttention).length;
  const tooFew = activeEntrants(tournament).length < 2;
  const playoff = stage === "knockout" && round && !round.knockout;
  const next = rounds.length + 1;
  const pair = playoff ? t("tournament.pair.playoff") : t("tournament.pair", { number: next });
  return (
    <section class="tournament-card">
      <div class="tournament-progress">
        <h2>{heading(tournament)}</h2>
        {round && <p role="status">{t("tournament.progress", { done, all: matches.length })}</p>}
      </div>
      {me?.organiser && urgent > 0 && (
        <Button class="tournament-waiting" icon="alert" onClick={onShowRound}>
          {t("tournament.progress.attention", { number: urgent })}
        </Button>
      )}
      {me?.organiser && (!round || isComplete(round)) && (
        <>
          {tooFew && <p class="field-hint">{t("error.too_few_entrants")}</p>}
          <Button variant="primary" disabled={tooFew} onClick={() => setPairing(next)}>
            {pair}
          </Button>
        </>
      )}
      {!me?.organiser && !round && <p class="field-hint">{t("tournament.rounds.none")}</p>}
      {pairing === next && (
        <PairDialog
          tournament={tournament}
          title={pair}
          onPaired={() => {
            setPairing(undefined);
            onShowRound();
          }}
          onClose={() => setPairing(undefined)}
        />
      )}
    </section>
  );
}

function heading(tournament: TournamentInfo): string {
  const { rounds, planned_rounds: all } = tournament;
  if (rounds.length === 0) return t("tournament.status.open");
  if (all && rounds.length <= all) return t("tournament.round.of", { number: rounds.length, all });
  return roundName(tournament, rounds.length);
}

function Result({ tournament }: { tournament: TournamentInfo }) {
  const decided = tournament.rounds.some(({ matches }) =>
    matches.some(({ outcome }) => outcome !== "void" && outcome !== "bye"),
  );
  const first = tournament.standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant);
  return (
    <section class="tournament-card">
      <h2>{t("tournament.status.finished")}</h2>
      {decided && (
        <p class="tournament-winner">
          <Icon name="crown" />
          <span>
            <small>{t("tournament.first")}</small>
            <EntrantNames tournament={tournament} ids={first} />
          </span>
        </p>
      )}
    </section>
  );
}
