import { useState } from "preact/hooks";
import type { ModeInfo } from "../api/types";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { load, save } from "../lib/storage";
import { Choice } from "../ui";

export type Mode = Omit<ModeInfo, "game"> & { game: Game };
export type Modes = readonly [Mode, ...Mode[]];

/** Whether `asked`, from the URL, names this mode or its game. Undefined matches every mode. */
export function matchesMode(mode: Mode, asked?: string): boolean {
  return asked === undefined || asked === mode.name || asked === mode.game.id;
}

export function savedModeName(): unknown {
  return load("rated").mode;
}

/** Of the matching modes, the one that was last chosen, or else the first. */
export function useMode(modes: Modes, asked?: string): [Mode, (mode: Mode) => void] {
  const [mode, setMode] = useState(() => {
    const fitting = modes.filter((each) => matchesMode(each, asked));
    return fitting.find(({ name }) => name === savedModeName()) ?? fitting[0] ?? modes[0];
  });
  function choose(chosen: Mode) {
    save("rated", { mode: chosen.name });
    setMode(chosen);
  }
  return [mode, choose];
}

export function ModeName({ mode }: { mode: Mode }) {
  return (
    <span class="mode-name">
      <b>{t(`game.${mode.game.id}`)}</b>{" "}
      <small>{t(mode.players === 2 ? "options.players.2" : "options.players.4")}</small>
    </span>
  );
}

interface ModeChoiceProps {
  modes: Modes;
  mode: Mode;
  onChange: (mode: Mode) => void;
}

export function ModeChoice({ modes, mode, onChange }: ModeChoiceProps) {
  const named = (name: string) => modes.find((each) => each.name === name) ?? mode;
  return (
    <div class="mode-choice">
      <Choice
        label={t("rated.mode")}
        options={modes.map(({ name }) => name)}
        text={(name) => <ModeName mode={named(name)} />}
        value={mode.name}
        onChange={(name) => onChange(named(name))}
      />
    </div>
  );
}
