/** The parts of a deal's form. Each has a column for each team. */

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Fields } from "../lib/storage";
import { westernDigits } from "../lib/text";
import { Choice } from "../ui";
import { type Counts, other, type Position, TEAMS, type Team } from "./scoring";

export type Names = readonly [string, string];

export interface DealFormProps<Deal> {
  rules: Fields;
  names: Names;
  before: Position;
  deal: Deal;
  onChange: (changes: Partial<Deal>) => void;
}

export function CountTable({ names, children }: { names: Names; children: ComponentChildren }) {
  return (
    <table class="pad-counts">
      <thead>
        <tr>
          <td />
          {TEAMS.map((team) => (
            <th key={team} scope="col">
              <bdi>{names[team]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RowProps {
  label: string;
  names: Names;
  value: Counts;
  onChange: (value: Counts) => void;
}

type Cell = (field: {
  label: string;
  team: Team;
  set: (count: number | null) => void;
}) => ComponentChildren;

function Row({ label, names, value, onChange, cell }: RowProps & { cell: Cell }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {TEAMS.map((team) => (
        <td key={team}>
          {cell({
            team,
            label: t("pad.field", { row: label, name: names[team] }),
            set: (count) => onChange(team ? [value[0], count] : [count, value[1]]),
          })}
        </td>
      ))}
    </tr>
  );
}

function typedCount(text: string): number | null {
  const digits = westernDigits(text).match(/\d/g)?.slice(0, 3);
  return digits ? Number(digits.join("")) : null;
}

/** An empty field shows what it counts as: the rest of `total`, or else `empty`. */
export function CountRow({
  total,
  empty = "",
  ...row
}: RowProps & { total?: number; empty?: string }) {
  function placeholder(team: Team): string {
    const theirs = row.value[other(team)];
    return total && theirs !== null && theirs <= total ? String(total - theirs) : empty;
  }
  const cell: Cell = ({ label, team, set }) => (
    <input
      class="text-input"
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      placeholder={placeholder(team)}
      value={row.value[team] ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => set(typedCount(event.currentTarget.value))}
    />
  );
  return <Row {...row} cell={cell} />;
}

export function SelectRow({ options, ...row }: RowProps & { options: readonly number[] }) {
  const cell: Cell = ({ label, team, set }) => (
    <select
      class="text-input"
      aria-label={label}
      value={row.value[team] ?? 0}
      onChange={(event) => set(Number(event.currentTarget.value) || null)}
    >
      {[0, ...options].map((count) => (
        <option key={count} value={count}>
          {count || "–"}
        </option>
      ))}
    </select>
  );
  return <Row {...row} cell={cell} />;
}

interface TeamChoiceProps {
  label: string;
  names: Names;
  /** Offers "Nobody" for null, which is otherwise no answer yet. */
  optional?: boolean;
  value: Team | null;
  onChange: (team: Team | null) => void;
}

export function TeamChoice({ label, names, optional, value, onChange }: TeamChoiceProps) {
  return (
    <Choice<Team | "nobody">
      label={label}
      options={optional ? ["nobody", ...TEAMS] : TEAMS}
      text={(team) => (team === "nobody" ? t("pad.nobody") : <bdi>{names[team]}</bdi>)}
      value={value ?? "nobody"}
      onChange={(team) => onChange(team === "nobody" ? null : team)}
    />
  );
}
