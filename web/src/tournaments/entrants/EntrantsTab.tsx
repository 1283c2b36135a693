import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui";
import { drawPairs } from "../api";
import { ConfirmButton } from "../fields/ConfirmButton";
import { useSearch } from "../fields/useSearch";
import { EntrantName, EntrantNames, entrantName, findEntrant } from "../names";
import { activeEntrants, loneEntrants, takesEntries } from "../selectors";
import { EntrantDialog, entrantNotes } from "./EntrantDialog";
import { Invitation } from "./Invitations";
import { ListDialog } from "./ListDialog";
import { SeedingDialog } from "./SeedingDialog";
import "./entrants.css";

export function EntrantsTab({ tournament }: { tournament: TournamentInfo }) {
  const { entrants, me } = tournament;
  const [editing, setEditing] = useState<string>();
  const edited = findEntrant(tournament, editing);
  const { field, found } = useSearch([...entrants.entries()], ([, { id }]) =>
    entrantName(tournament, id),
  );
  return (
    <section class="tournament-panel">
      <Invitation tournament={tournament} />
      <h2>{t("tournament.entrants", { number: activeEntrants(tournament).length })}</h2>
      {me?.organiser && takesEntries(tournament) && <OrganiserTools tournament={tournament} />}
      {field}
      {entrants.length === 0 && <p class="empty-state">{t("tournament.entrants.none")}</p>}
      <ul class="entrant-list">
        {found.map(([index, entrant]) => (
          <li key={entrant.id} class="entrant-row" data-muted={entrant.withdrawn || undefined}>
            <span class="entrant-position">{index + 1}</span>
            <p>
              <EntrantName tournament={tournament} id={entrant.id} />
              <small>{entrantNotes(entrant)}</small>
            </p>
            {me?.organiser && (
              <IconButton
                icon="pencil"
                label={t("tournament.entrant.edit", { name: entrantName(tournament, entrant.id) })}
                onClick={() => setEditing(entrant.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {edited && (
        <EntrantDialog
          tournament={tournament}
          entrant={edited}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}

function OrganiserTools({ tournament }: { tournament: TournamentInfo }) {
  const [dialog, setDialog] = useState<"list" | "seeding">();
  const close = () => setDialog(undefined);
  const lone = loneEntrants(tournament).map(({ id }) => id);
  const open = tournament.status === "open";
  return (
    <div class="tournament-buttons">
      {(open || tournament.format !== "duplicate") && (
        <Button icon="plus" onClick={() => setDialog("list")}>
          {t("tournament.add")}
        </Button>
      )}
      {lone.length > 1 && (
        <ConfirmButton
          icon="people"
          label={t("tournament.draw")}
          onConfirm={() => drawPairs(tournament.id)}
        >
          <p>{t("tournament.draw.confirm")}</p>
          <p>
            <EntrantNames tournament={tournament} ids={lone} most={40} />
          </p>
        </ConfirmButton>
      )}
      {open && activeEntrants(tournament).length > 1 && (
        <Button icon="swap" onClick={() => setDialog("seeding")}>
          {t("tournament.seeding")}
        </Button>
      )}
      {dialog === "list" && <ListDialog tournament={tournament} onClose={close} />}
      {dialog === "seeding" && <SeedingDialog tournament={tournament} onClose={close} />}
    </div>
  );
}
