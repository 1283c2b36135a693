import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { fields } from "../lib/storage";
import { Button, ConfirmDialog, IconButton, Notice, useAction } from "../ui";
import { DealForm as ChkobbaForm } from "./chkobba/DealForm";
import { chkobba } from "./chkobba/scoring";
import { DealDialog, outcomeText, type PadGame, problemText } from "./DealDialog";
import type { Names } from "./fields";
import { addUp, type Limit, type MatchResult, type Sheet, START, TEAMS } from "./scoring";
import { DealForm as StovkahraForm } from "./stovkahra/DealForm";
import { stovkahra } from "./stovkahra/scoring";
import { useStored } from "./useStored";
import "./scorepad.css";

export type { MatchResult };

interface ScorePadProps extends Limit {
  game: string;
  rules: object;
  /** The two sides, in the order of the result's `scores`. */
  names: readonly string[];
  /** Where the browser keeps this match's deals. */
  storageKey: string;
  /** Called when "Report this result" is pressed. If it rejects, the pad shows the error. */
  onResult?: (result: MatchResult) => unknown;
}

/** Scores one match with real cards. It needs no server. */
export function ScorePad(props: ScorePadProps) {
  const key = props.storageKey;
  if (props.game === "chkobba") {
    return <Pad key={key} {...props} scoring={chkobba} DealForm={ChkobbaForm} />;
  }
  return <Pad key={key} {...props} scoring={stovkahra} DealForm={StovkahraForm} />;
}

function Pad<Deal>(props: ScorePadProps & PadGame<Deal>) {
  const { scoring, DealForm, onResult } = props;
  const rules = fields(props.rules);
  const names: Names = [props.names[0] ?? "", props.names[1] ?? ""];
  const stored = useStored(props.storageKey);
  const list: unknown[] = Array.isArray(stored.value.deals) ? stored.value.deals : [];
  const entered = list.map((deal) => scoring.parse(fields(deal)));
  const sheet = addUp(scoring, rules, entered, props);
  const { scored, problem, result } = sheet;
  const [editing, setEditing] = useState<number>();
  const [removing, setRemoving] = useState<{ from: number; to: number }>();
  const report = useAction();

  function replace(from: number, to: number, ...deals: Deal[]) {
    stored.set({ deals: [...entered.slice(0, from), ...deals, ...entered.slice(to)] });
    setEditing(undefined);
    setRemoving(undefined);
  }
  return (
    <section class="pad" data-game={props.game} aria-label={t("pad.title")}>
      <Totals {...{ names, sheet }} series={scoring.isSeries(rules)} />
      <p class={result ? "pad-result" : "visually-hidden"} role="status">
        {result && resultText(result, names)}
      </p>
      {!stored.kept && <Notice>{t("pad.notKept")}</Notice>}
      {problem && (
        <Notice>
          {t("pad.stopped", { number: scored.length + 1 })} {problemText(problem, names)}
        </Notice>
      )}
      {result && entered.length > scored.length && (
        <>
          <Notice>{t("pad.extra", { number: scored.length })}</Notice>
          <Button onClick={() => setRemoving({ from: scored.length, to: entered.length })}>
            {t("pad.extra.remove")}
          </Button>
        </>
      )}
      {!result && (
        <Button variant="primary" onClick={() => setEditing(scored.length)}>
          {t(problem ? "pad.correct" : "pad.add", { number: scored.length + 1 })}
        </Button>
      )}
      {report.failure && <Notice>{report.failure}</Notice>}
      {result && onResult && (
        <Button
          variant="primary"
          aria-busy={report.busy}
          onClick={() => report.run(async () => onResult(result))}
        >
          {t("pad.report")}
        </Button>
      )}
      {scored.length > 0 && <Deals {...{ names, sheet }} onEdit={setEditing} />}
      {editing !== undefined && (
        <DealDialog
          {...{ scoring, DealForm, rules, names }}
          number={editing + 1}
          before={scored[editing - 1]?.after ?? START}
          entered={entered[editing]}
          onSave={(deal) => replace(editing, editing + 1, deal)}
          onRemove={() => setRemoving({ from: editing, to: editing + 1 })}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          danger
          title={
            editing === undefined ? t("pad.extra.remove") : t("pad.deal", { number: editing + 1 })
          }
          confirmLabel={t("pad.remove")}
          onConfirm={() => replace(removing.from, removing.to)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("pad.remove.text")}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

function resultText({ winner }: MatchResult, names: Names): string {
  return winner === null ? t("pad.level") : t("pad.won", { name: names[winner] });
}

interface SheetProps {
  names: Names;
  sheet: Sheet;
}

function Totals({ names, sheet: { position }, series }: SheetProps & { series: boolean }) {
  return (
    <div class="pad-totals" aria-live="polite">
      {TEAMS.map((team) => (
        <p key={team}>
          <bdi>{names[team]}</bdi>
          <strong>{position.scores[team]}</strong>
          {series && (
            <span>{t("stovkahra.matchsticks", { count: position.matchsticks[team] })}</span>
          )}
        </p>
      ))}
    </div>
  );
}

function Deals({ names, sheet, onEdit }: SheetProps & { onEdit: (index: number) => void }) {
  return (
    <table class="pad-deals">
      <thead>
        <tr>
          <td />
          {TEAMS.map((team) => (
            <th key={team} scope="col">
              <span class="visually-hidden">{names[team]}</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {sheet.scored.map((deal, index) => (
          <Fragment key={index}>
            <tr>
              <th scope="row">{index + 1}</th>
              {TEAMS.map((team) => (
                <td key={team}>
                  <strong>{deal.scores[team]}</strong>{" "}
                  <small dir="ltr">(+{deal.points[team]})</small>
                </td>
              ))}
              <td>
                <IconButton
                  icon="pencil"
                  label={t("pad.correct", { number: index + 1 })}
                  onClick={() => onEdit(index)}
                />
              </td>
            </tr>
            {deal.outcome && (
              <tr class="pad-outcome">
                <td colSpan={4}>{outcomeText(deal, names)}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
