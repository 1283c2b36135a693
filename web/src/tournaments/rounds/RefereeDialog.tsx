import { useId, useState } from "preact/hooks";
import type { MatchInfo, ReportInfo, TournamentInfo } from "../../api/types";
import { rich, t } from "../../i18n";
import { Button, ConfirmDialog, Dialog, Notice, useAction } from "../../ui";
import { pauseMatch, reportResult, restartMatch, voidMatch } from "../api";
import { ConfirmButton } from "../fields/ConfirmButton";
import { Select } from "../fields/fields";
import { parseScore } from "../fields/text";
import { matchState } from "../labels";
import { EntrantName, entrantName, findEntrant } from "../names";

interface RefereeProps {
  tournament: TournamentInfo;
  match: MatchInfo;
  round: number;
  onClose: () => void;
}

function leader({ entrants }: MatchInfo, [first, second]: [number, number]) {
  return first === second ? null : (entrants[Number(second > first)] ?? null);
}

/** The form's values for a result. A winner is named only where the scores do not say it. */
function draftOf(match: MatchInfo, { scores, winner }: Pick<MatchInfo, "scores" | "winner">) {
  if (!scores) return { typed: ["", ""], winner: null };
  return { typed: scores.map(String), winner: winner === leader(match, scores) ? null : winner };
}

/** An organiser enters or corrects a match's result, or pauses, restarts or voids it. */
export function RefereeDialog(props: RefereeProps) {
  const { tournament, match, round, onClose } = props;
  const id = useId();
  const [draft, setDraft] = useState(
    draftOf(match, match.reports.length === 1 ? (match.reports[0] ?? match) : match),
  );
  const [confirming, setConfirming] = useState(false);
  const { busy, failure, run } = useAction();
  const [first, second] = draft.typed.map(parseScore);
  const scores: [number, number] | undefined =
    first === undefined || second === undefined ? undefined : [first, second];
  const winner = draft.winner ?? (scores ? leader(match, scores) : null);
  const needsWinner = tournament.rounds[round - 1]?.knockout && !winner;
  const live = match.table !== null && !match.outcome && !match.stopped;
  const name = (entrant: string) => <EntrantName tournament={tournament} id={entrant} />;
  const verdict = winner
    ? rich("tournament.result.winner", { name: name(winner) })
    : t(needsWinner ? "tournament.result.level" : "tournament.result.draw");

  async function save() {
    if (!scores) return;
    await reportResult(tournament.id, match.id, { scores, winner });
    onClose();
  }
  function submit(event: Event) {
    event.preventDefault();
    if (match.outcome || live) setConfirming(true);
    else run(save);
  }
  const label = t(match.outcome ? "tournament.result.correct" : "tournament.result.save");
  const footer = (
    <>
      {failure && <Notice>{failure}</Notice>}
      <Button
        variant="primary"
        type="submit"
        form={id}
        disabled={!scores || needsWinner}
        aria-busy={busy}
      >
        {label}
      </Button>
    </>
  );
  const title = t("tournament.place", { round, number: match.number ?? "" });
  return (
    <Dialog class="form-dialog" title={title} onClose={onClose} footer={footer}>
      <p data-state={matchState(match)}>
        <span class="match-state">{t(`tournament.state.${matchState(match)}`)}</span>
      </p>
      {match.reports.map((report) => (
        <Report
          key={report.entrant}
          {...props}
          report={report}
          onUse={() => setDraft(draftOf(match, report))}
        />
      ))}
      <form id={id} class="tournament-form" onSubmit={submit}>
        {match.entrants.map((entrant, side) => (
          <label key={entrant} class="score-field">
            {name(entrant)}
            <input
              class="text-input"
              dir="ltr"
              inputMode="numeric"
              autocomplete="off"
              value={draft.typed[side]}
              onFocus={(event) => event.currentTarget.select()}
              onInput={({ currentTarget: { value } }) =>
                setDraft({
                  ...draft,
                  typed: draft.typed.map((old, at) => (at === side ? value : old)),
                })
              }
            />
          </label>
        ))}
        <Select
          label={t("tournament.winner")}
          options={[null, ...match.entrants]}
          text={(each) => (each ? entrantName(tournament, each) : t("tournament.result.byScore"))}
          value={draft.winner}
          onChange={(each) => setDraft({ ...draft, winner: each })}
        />
        <p role="status">{scores ? <b>{verdict}</b> : t("tournament.result.hint")}</p>
      </form>
      <OtherActs {...props} live={live} />
      {confirming && (
        <ConfirmDialog
          title={label}
          confirmLabel={label}
          onConfirm={save}
          onClose={() => setConfirming(false)}
        >
          <b>{verdict}</b>
          <p>{t(match.outcome ? "tournament.result.replaces" : "tournament.result.closes")}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

function Report(props: RefereeProps & { report: ReportInfo; onUse: () => void }) {
  const { tournament, match, report } = props;
  const name = (entrant: string) => <EntrantName tournament={tournament} id={entrant} />;
  return (
    <div class="match-report">
      <div class="match-sides">
        <small>{rich("tournament.report.by", { name: name(report.entrant) })}</small>
        {match.entrants.map((entrant, side) => (
          <p key={entrant} data-won={report.winner === entrant || undefined}>
            {name(entrant)} <b>{report.scores[side]}</b>
          </p>
        ))}
        {report.winner && report.winner !== leader(match, report.scores) && (
          <small>{rich("tournament.result.winner", { name: name(report.winner) })}</small>
        )}
      </div>
      <Button onClick={props.onUse}>{t("tournament.report.use")}</Button>
    </div>
  );
}

function OtherActs({ tournament, match, round, live, onClose }: RefereeProps & { live: boolean }) {
  const { id, format, rounds } = tournament;
  const { failure, run } = useAction();
  const sides = match.entrants.map((each) => findEntrant(tournament, each));
  const restartable =
    round === rounds.length && format !== "duplicate" && !sides.some((each) => each?.withdrawn);
  const restart = (how: "table" | "cards") => (
    <ConfirmButton
      label={t(`tournament.restart.${how}`)}
      onConfirm={() => restartMatch(id, match.id, how === "cards").then(onClose)}
    >
      <p>{t("tournament.restart.confirm")}</p>
    </ConfirmButton>
  );
  return (
    <div class="tournament-buttons referee-acts">
      {live && (
        <Button
          icon={match.paused ? "play" : "pause"}
          onClick={() => run(() => pauseMatch(id, match.id, !match.paused))}
        >
          {t(match.paused ? "tournament.resume" : "tournament.pause")}
        </Button>
      )}
      {failure && <Notice>{failure}</Notice>}
      {restartable && sides.every((each) => each?.on_phones) && restart("table")}
      {restartable && matchState(match) !== "cards" && restart("cards")}
      {match.outcome !== "void" && (
        <ConfirmButton
          label={t("tournament.void")}
          onConfirm={() => voidMatch(id, match.id).then(onClose)}
        >
          <p>{t("tournament.void.confirm")}</p>
        </ConfirmButton>
      )}
    </div>
  );
}
