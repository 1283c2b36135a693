import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../api/games";
import { t } from "../../i18n";
import { useStore } from "../../lib/store";
import { useAsync } from "../../lib/useAsync";
import { AsyncPage } from "../../page/AsyncPage";
import { Icon } from "../../ui";
import { GameIndex } from "../GameIndex";
import { learning } from "../sync/device";
import { byItem } from "../sync/results";
import { type Entry, GRADES, loadIndex } from "./catalogue";
import { PuzzleSummary } from "./PuzzleSummary";
import { themeName } from "./themes";

export function PuzzlesPage() {
  const loaded = useAsync(async () => {
    const [chkobba, stovkahra] = await Promise.all([loadIndex("chkobba"), loadIndex("stovkahra")]);
    return { chkobba, stovkahra };
  });
  return (
    <AsyncPage local loaded={loaded}>
      {(indexes) => (
        <GameIndex here="/puzzles" title={t("puzzle.list")} lead={t("puzzle.lead")}>
          {(game) => <PuzzleLists game={game} index={indexes[game]} />}
        </GameIndex>
      )}
    </AsyncPage>
  );
}

/** Its contents, up to hundreds of links, are rendered only while it is open. */
function Section(props: { title: string; note: string; children: () => ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        <b>{props.title}</b> {props.note}
      </summary>
      {open && props.children()}
    </details>
  );
}

function PuzzleLists({ game, index }: { game: GameId; index: Entry[] }) {
  const tries = byItem(useStore(learning).results, game, "puzzle");
  const stateOf = ({ number }: Entry): "solved" | "missed" | "title" => {
    const tried = tries.get(String(number));
    return tried ? (tried.value ? "solved" : "missed") : "title";
  };
  const tally = (some: Entry[]) => {
    const done = some.filter((each) => stateOf(each) === "solved").length;
    return t("puzzle.tally", { done, total: some.length });
  };
  const themes = [...new Set(index.flatMap((each) => each.themes))].sort((a, b) =>
    themeName(a).localeCompare(themeName(b)),
  );
  const proven = index.filter((each) => each.proven).length;
  return (
    <>
      <p>{t("puzzle.basis", { proven, judged: index.length - proven })}</p>
      <PuzzleSummary game={game} />
      <Section title={t("puzzle.themes")} note="">
        {() => (
          <div class="puzzle-themes">
            {themes.map((theme) => (
              <a key={theme} href={`/puzzles/${game}/${theme}`}>
                <b>{themeName(theme)}</b> {tally(index.filter((it) => it.themes.includes(theme)))}
              </a>
            ))}
          </div>
        )}
      </Section>
      {GRADES.map((grade) => {
        const entries = index.filter((each) => each.grade === grade);
        return (
          <Section key={grade} title={t(`puzzle.${grade}`)} note={tally(entries)}>
            {() => (
              <div class="game-entry-numbers">
                {entries.map((entry) => {
                  const [{ number }, state] = [entry, stateOf(entry)];
                  return (
                    <a
                      key={number}
                      class={`button button-${state === "solved" ? "primary" : "secondary"}`}
                      data-state={state}
                      href={`/puzzles/${game}/${number}`}
                      aria-label={t(`puzzle.${state}`, { number })}
                    >
                      {state === "solved" ? <Icon name="check" /> : number}
                    </a>
                  );
                })}
              </div>
            )}
          </Section>
        );
      })}
    </>
  );
}
