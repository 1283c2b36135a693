import { useId, useState } from "preact/hooks";
import type { MatchInfo, MatchResult, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, Choice, Notice, Toggle } from "../../ui";
import { parseScore } from "../fields/text";
import { EntrantName } from "../names";

interface ScoresFormProps {
  tournament: TournamentInfo;
  match: MatchInfo;
  initial: MatchResult | undefined;
  busy: boolean;
  onSend: (result: MatchResult) => void;
}

/** A match's two final scores, typed. */
export function ScoresForm({ tournament, match, initial, busy, onSend }: ScoresFormProps) {
  const id = useId();
  const [texts, setTexts] = useState(initial?.scores.map(String) ?? ["", ""]);
  const [named, setNamed] = useState(false);
  const [winner, setWinner] = useState<string>();
  const [problem, setProblem] = useState<"report.badScore" | "report.noWinner">();
  const name = (entrant: string) => <EntrantName tournament={tournament} id={entrant} />;
  const series = Number(tournament.rules.matchsticks) > 0;

  function submit(event: Event) {
    event.preventDefault();
    const [first, second] = texts.map(parseScore);
    if (first === undefined || second === undefined) return setProblem("report.badScore");
    if (named && !winner) return setProblem("report.noWinner");
    setProblem(undefined);
    onSend({ scores: [first, second], winner: named ? (winner ?? null) : null });
  }
  return (
    <form class="scores-form" onSubmit={submit}>
      <p class="field-hint">{t(series ? "report.matchsticks" : "report.points")}</p>
      {match.entrants.map((entrant, side) => (
        <div key={entrant} class="scores-form-side">
          <label for={`${id}-${side}`}>{name(entrant)}</label>
          <input
            id={`${id}-${side}`}
            class="text-input"
            inputMode="numeric"
            autocomplete="off"
            autofocus={side === 0}
            value={texts[side]}
            onInput={({ currentTarget: { value } }) =>
              setTexts((old) => old.map((text, at) => (at === side ? value : text)))
            }
          />
        </div>
      ))}
      <Toggle label={t("report.nameWinner")} checked={named} onChange={setNamed} />
      {named && (
        <Choice
          label={t("tournament.winner")}
          options={match.entrants}
          text={name}
          value={winner}
          onChange={setWinner}
        />
      )}
      {problem && <Notice>{t(problem)}</Notice>}
      <Button variant="primary" type="submit" aria-busy={busy}>
        {t("report.send")}
      </Button>
    </form>
  );
}
