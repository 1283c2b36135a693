import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ListLine, TournamentInfo } from "../../api/types";
import { rich, t } from "../../i18n";
import { Notice } from "../../ui";
import { addList, previewList } from "../api";
import { FormDialog } from "../fields/FormDialog";
import { PartnerNames } from "../names";

const MAX_LIST_LENGTH = 50_000;
/** By tournament, so that a stray tap outside the dialog loses nothing. */
const drafts = new Map<string, string>();

interface ListDialogProps {
  tournament: TournamentInfo;
  onClose: () => void;
}

/** Adds a typed or pasted list of entrants, after showing how it reads. */
export function ListDialog({ tournament, onClose }: ListDialogProps) {
  const id = useId();
  const [text, setText] = useState(drafts.get(tournament.id) ?? "");
  const [preview, setPreview] = useState<{ text: string; lines: ListLine[] }>();
  const lines = preview?.text === text ? preview.lines : undefined;
  const count = lines?.filter(({ problem }) => !problem).length ?? 0;
  const tooLong = text.length > MAX_LIST_LENGTH;

  async function submit() {
    if (!lines) return setPreview({ text, ...(await previewList(tournament.id, text)) });
    await addList(tournament.id, text);
    drafts.delete(tournament.id);
    onClose();
  }
  const ready = lines && count > 0 && !lines.some(isUnclear);
  return (
    <FormDialog
      title={t("tournament.add")}
      submitLabel={
        ready ? t("tournament.add.submit", { number: count }) : t("tournament.add.preview")
      }
      disabled={!text.trim() || tooLong || (lines && !ready)}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="field">
        <label class="field-label" for={id}>
          {t("tournament.add.list")}
        </label>
        <textarea
          id={id}
          class="text-input"
          rows={6}
          dir={text ? "auto" : undefined}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget: { value } }) => {
            setText(value);
            drafts.set(tournament.id, value);
          }}
        />
        <p class="field-hint">
          {t(tournament.team_size > 1 ? "tournament.add.hint.pairs" : "tournament.add.hint")}
        </p>
      </div>
      {tooLong && <Notice>{t("tournament.add.tooLong", { most: MAX_LIST_LENGTH })}</Notice>}
      {/* An outdated preview stays while it names lines that the organiser is correcting. */}
      {preview && (lines || preview.lines.some(isUnclear)) && (
        <Preview tournament={tournament} lines={preview.lines} />
      )}
    </FormDialog>
  );
}

function isUnclear({ problem }: ListLine): boolean {
  return problem !== null && problem !== "header";
}

function Preview({ tournament, lines }: { tournament: TournamentInfo; lines: ListLine[] }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The focus scrolls it into view, and a second Enter or click does not add the list unseen.
  useLayoutEffect(() => {
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [lines]);
  const unclear = lines.filter(isUnclear);
  const key = (names: (string | null)[]) => [...names].sort().join("\n").toLowerCase();
  const seen = new Set(
    tournament.entrants.map(({ people }) => key(people.map(({ name }) => name))),
  );

  function note({ names, problem }: ListLine): string | undefined {
    if (problem) return t("tournament.add.header");
    if (seen.has(key(names))) return t("tournament.add.repeated");
    seen.add(key(names));
    return names.length < tournament.team_size ? t("tournament.add.single") : undefined;
  }
  return (
    <section class="list-preview">
      <h3 ref={heading} tabIndex={-1}>
        {t(unclear.length ? "tournament.add.unclear" : "tournament.add.read")}
      </h3>
      {unclear.map(({ number, text, problem }) => (
        <Notice key={number}>
          {rich("tournament.add.line", { number, text: <bdi>{text.slice(0, 80)}</bdi> })}{" "}
          {problem === "too_many_names" ? t("tournament.add.tooMany") : t("tournament.add.badName")}
        </Notice>
      ))}
      {lines.every(({ problem }) => problem === "header") && (
        <Notice>{t("error.empty_list")}</Notice>
      )}
      <ul class="entrant-list">
        {lines
          .filter((line) => !isUnclear(line))
          .map((line) => (
            <li key={line.number} class="entrant-row" data-muted={line.problem ? "" : undefined}>
              <span class="entrant-position">{line.number}</span>
              <p>
                <PartnerNames names={line.problem ? [line.text] : line.names} />
                <small>{note(line)}</small>
              </p>
            </li>
          ))}
      </ul>
    </section>
  );
}
