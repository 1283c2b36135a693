import type { RegularInfo, TallyRow } from "../../api/types";
import { personName } from "../../board/seating";
import { t } from "../../i18n";
import { Dialog } from "../../ui";
import "../friends.css";

/** The player's own line of the tally. */
export function ownScoreText({ players }: RegularInfo): string {
  const own = players.find(({ mine }) => mine);
  return own ? t("friends.score", { wins: own.wins, losses: own.losses }) : t("friends.score.none");
}

export function Tally({ regular }: { regular: RegularInfo }) {
  if (regular.players.length === 0) return <p class="field-hint">{t("friends.score.none")}</p>;
  return (
    <>
      <Rows heading={t("regular.player")} rows={regular.players} size={1} />
      {regular.partnerships.length > 0 && (
        <Rows heading={t("regular.partnership")} rows={regular.partnerships} size={2} />
      )}
    </>
  );
}

export function TallyDialog({ regular, onClose }: { regular: RegularInfo; onClose: () => void }) {
  return (
    <Dialog class="friend-dialog" title={<bdi>{regular.name}</bdi>} onClose={onClose}>
      <Tally regular={regular} />
      <p class="field-hint">{t("regular.kept")}</p>
    </Dialog>
  );
}

function Rows({ heading, rows, size }: { heading: string; rows: TallyRow[]; size: number }) {
  function names({ players, with_computer }: TallyRow) {
    const other = t(with_computer ? "seat.computer" : "account.former");
    return [...players.map(personName), other].slice(0, size);
  }
  return (
    <table class="friend-tally">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t("rated.wins")}</th>
          <th scope="col">{t("rated.losses")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place} data-mine={row.mine || undefined}>
            <th scope="row">
              {names(row).map((name, at) => [at > 0 && " + ", <bdi key={at}>{name}</bdi>])}
            </th>
            <td>{row.wins}</td>
            <td>{row.losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
