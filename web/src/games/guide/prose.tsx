import type { ComponentChildren } from "preact";
import { type MessageKey, rich, t } from "../../i18n";
import "./prose.css";

function Source({ of }: { of: "pagat" | "ours" }) {
  return <small class={`source source-${of}`}>{t(`rules.source.${of}`)}</small>;
}

/** A message whose `pagat` and `ours` placeholders mark the source of the preceding rule. */
export function withSources(key: MessageKey) {
  return rich(key, { pagat: <Source of="pagat" />, ours: <Source of="ours" /> });
}

export function Rule({ text }: { text: MessageKey }) {
  return <p>{withSources(text)}</p>;
}

export function Steps({ texts }: { texts: MessageKey[] }) {
  return (
    <ol class="steps">
      {texts.map((text) => (
        <li key={text}>{withSources(text)}</li>
      ))}
    </ol>
  );
}

export function Aside({ title, text }: { title: MessageKey; text: MessageKey }) {
  return (
    <div class="rules-aside">
      <h3>{t(title)}</h3>
      <Rule text={text} />
    </div>
  );
}

export function Section({ title, children }: { title: MessageKey; children: ComponentChildren }) {
  return (
    <section class="rules-section">
      <h2>{t(title)}</h2>
      {children}
    </section>
  );
}

/** The legend of the source marks, and the credit for the rules. */
export function Sources({ credit }: { credit: MessageKey }) {
  return (
    <p class="rules-sources">
      {withSources("rules.sources")} {t(credit)}
    </p>
  );
}

type Row = [heading: ComponentChildren, ...cells: ComponentChildren[]];

export function Grid({ columns, rows }: { columns: MessageKey[]; rows: Row[] }) {
  return (
    <table class="rules-grid">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {withSources(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={columns[index + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
