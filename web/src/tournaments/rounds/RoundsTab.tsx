import { useState } from "preact/hooks";
import type { MatchInfo, RoundInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { formatDateTime } from "../../i18n/dates";
import { Icon, IconButton } from "../../ui";
import { undoRound } from "../api";
import { Bracket } from "../bracket/Bracket";
import { DealResults } from "../duplicate/DealResults";
import { ConfirmButton } from "../fields/ConfirmButton";
import { Select } from "../fields/fields";
import { useSearch } from "../fields/useSearch";
import { needsAttention, roundName } from "../labels";
import { MatchList } from "../MatchList";
import { entrantName } from "../names";
import { isComplete } from "../selectors";
import { DisplayLinks } from "../wall/DisplayLinks";
import { RefereeDialog } from "./RefereeDialog";
import "./rounds.css";

export function RoundsTab({ tournament }: { tournament: TournamentInfo }) {
  const { rounds } = tournament;
  // A choice lasts until the next pairing.
  const [choice, setChoice] = useState({ number: 0, of: 0 });
  const number = choice.of === rounds.length ? choice.number : rounds.length;
  const round = rounds[number - 1];
  if (!round)
    return (
      <section class="tournament-panel">
        <p class="empty-state">{t("tournament.rounds.none")}</p>
        <DisplayLinks id={tournament.id} />
      </section>
    );
  return (
    <section class="tournament-panel">
      {rounds.length > 1 && (
        <Select
          label={t("tournament.rounds.show")}
          options={rounds.map((_, index) => index + 1)}
          text={(each) => roundName(tournament, each)}
          value={number}
          onChange={(each) => setChoice({ number: each, of: rounds.length })}
        />
      )}
      <Round key={number} tournament={tournament} round={round} number={number} />
      <Bracket tournament={tournament} />
      <DealResults tournament={tournament} />
      <DisplayLinks id={tournament.id} />
    </section>
  );
}

interface RoundProps {
  tournament: TournamentInfo;
  round: RoundInfo;
  number: number;
}

function Round({ tournament, round, number }: RoundProps) {
  const organiser = tournament.me?.organiser;
  const [refereed, setRefereed] = useState<string>();
  const match = round.matches.find(({ id }) => id === refereed);
  const { field, found } = useSearch(round.matches, (each) =>
    [each.number, ...each.entrants.map((id) => entrantName(tournament, id))].join(" "),
  );
  const urgent = organiser ? found.filter(needsAttention) : [];
  // Duplicate's tables are closed to outsiders while others play the same cards.
  const watchable = tournament.format !== "duplicate" || isComplete(round);
  const begun = round.matches.some(
    ({ outcome, reports, deals }) =>
      outcome === "played" || outcome === "entered" || reports.length > 0 || deals.length > 0,
  );
  const latest = number === tournament.rounds.length && tournament.status !== "finished";

  function actions({ id, table, number: tableNumber, outcome }: MatchInfo) {
    if (tableNumber === null) return null;
    const watch = t("tournament.watch", { number: tableNumber });
    return (
      <>
        {table && watchable && outcome !== "no_show" && outcome !== "void" && (
          <a class="icon-button" href={`/t/${table}`} aria-label={watch} title={watch}>
            <Icon name="eye" />
          </a>
        )}
        {organiser && (
          <IconButton
            icon="pencil"
            label={t("tournament.referee", { number: tableNumber })}
            onClick={() => setRefereed(id)}
          />
        )}
      </>
    );
  }
  return (
    <>
      <div>
        <h2 class="visually-hidden">{roundName(tournament, number)}</h2>
        <p class="field-hint">
          {t("tournament.round.starts", { time: formatDateTime(round.starts) })}
        </p>
        {round.ends !== null && (
          <p class="field-hint">
            {t("tournament.round.ends", { time: formatDateTime(round.ends) })}
          </p>
        )}
      </div>
      {organiser && latest && !begun && (
        <ConfirmButton
          icon="takeBack"
          variant="quiet"
          label={t("tournament.undo")}
          onConfirm={() => undoRound(tournament.id, number)}
        >
          <p>{t("tournament.undo.confirm")}</p>
        </ConfirmButton>
      )}
      {field}
      {urgent.length > 0 && (
        <section class="round-attention" aria-label={t("tournament.attention")}>
          <h3>{t("tournament.attention")}</h3>
          <MatchList tournament={tournament} matches={urgent} actions={actions} />
        </section>
      )}
      <MatchList
        tournament={tournament}
        matches={found.filter((each) => !urgent.includes(each))}
        actions={actions}
      />
      {organiser && match && (
        <RefereeDialog
          tournament={tournament}
          match={match}
          round={number}
          onClose={() => setRefereed(undefined)}
        />
      )}
    </>
  );
}
