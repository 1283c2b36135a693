/** The panel and the buttons with which a solution is stepped through. */
import { useLayoutEffect } from "preact/hooks";
import { language, t } from "../../i18n";
import { Icon } from "../../ui";
import { failureText, successText } from "./explanations";
import type { Decision, Puzzle } from "./lines";
import type { Attempt } from "./useAttempt";

type Study = NonNullable<Attempt["study"]>;

interface SolutionProps {
  attempt: Attempt;
  study: Study;
}

/** The latest decision with a wrong move that the step has reached, or else the first. */
function decisionAt({ solved, step }: Study): number {
  const reached = ({ turn }: Decision, at: number) =>
    Boolean(turn.wrong?.length) && (solved.starts[at] as number) <= step;
  return Math.max(0, solved.decisions.findLastIndex(reached));
}

/** The line on the board if it is a wrong one, and otherwise the one to compare with. */
function wrongLine({ attempt, study }: SolutionProps) {
  return study.failed ?? attempt.alternative(study.solved, decisionAt(study));
}

export function SolutionText({ attempt, study, puzzle }: SolutionProps & { puzzle: Puzzle }) {
  const failed = wrongLine({ attempt, study });
  if (!failed) return null;
  const comparison = { puzzle, solved: study.solved, failed, labels: attempt.labels };
  return (
    <p role="status">{study.failed ? failureText(comparison, true) : successText(comparison)}</p>
  );
}

export function LineSwitch({ attempt, study }: SolutionProps) {
  const failed = wrongLine({ attempt, study });
  if (!failed) return null;
  const { solved } = study;
  const branch = failed.starts.at(-1) as number;
  const toggle = () =>
    study.failed
      ? attempt.go({ solved, failed: null, step: branch })
      : attempt.go({ solved, failed, step: branch + 1 }, branch);
  const isOwn = failed === attempt.tried;
  return (
    <button type="button" class="puzzle-link" onClick={toggle}>
      {t(study.failed ? "puzzle.backToSolution" : isOwn ? "puzzle.seeYours" : "puzzle.seeOther")}
    </button>
  );
}

export function StepButtons({ attempt, study }: SolutionProps) {
  const total = (study.failed ?? study.solved).moves.length;
  function step(by: number) {
    const to = study.step + by;
    if (to >= 0 && to <= total) attempt.go({ ...study, step: to }, by > 0 ? study.step : undefined);
  }
  useLayoutEffect(() => {
    function onKey({ key, altKey, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const isTaken = altKey || ctrlKey || metaKey || defaultPrevented;
      if (!by || isTaken || document.querySelector("dialog[open]")) return;
      step(language.get().dir === "rtl" ? -by : by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <>
      {(["previous", "next"] as const).map((name, forward) => (
        <button
          key={name}
          type="button"
          class="action action-side puzzle-step"
          aria-label={t(`puzzle.step.${name}`)}
          aria-disabled={study.step === (forward ? total : 0)}
          onClick={() => step(forward ? 1 : -1)}
        >
          <Icon name={forward ? "forward" : "back"} />
        </button>
      ))}
    </>
  );
}
