import { useEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../api/endpoints";
import type { ConsoleInfo, FoundPlayers, PlayerRecord } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import { playerName } from "../i18n/names";
import { AccountSection } from "../players/AccountSection";
import { Button, ConfirmDialog, Dialog, IconButton, Notice, toast, useAction } from "../ui";
import { closeTable, findPlayers, renamePlayer, setBanned } from "./api";
import { TextForm } from "./parts";

const TABLE_ID = /[0-9a-f]{24}/;

export function Players({ info }: { info: ConsoleInfo }) {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<FoundPlayers & { asked: string }>();
  const [chosen, setChosen] = useState<PlayerRecord>();
  const [closing, setClosing] = useState(false);
  const { busy, failure, run } = useAction();
  function search(asked: string) {
    run(async () => {
      const by = TABLE_ID.test(asked) ? { table: asked } : { name: asked };
      setFound({ ...(await findPlayers(by)), asked });
    });
  }
  useEffect(() => search(""), []);
  const asked = found?.asked ?? "";
  return (
    <AccountSection icon="people" title={t("admin.tab.players")}>
      <TextForm
        label={t("admin.search.label")}
        value={typed}
        maxLength={500}
        onChange={setTyped}
        onSubmit={() => search(typed.trim())}
      >
        <Button type="submit" aria-busy={busy}>
          {t("admin.search")}
        </Button>
      </TextForm>
      {failure && <Notice>{failure}</Notice>}
      {TABLE_ID.test(asked) && !failure ? (
        <Button onClick={() => setClosing(true)}>{t("admin.close")}</Button>
      ) : (
        <p>{t("admin.close.how")}</p>
      )}
      <ul>
        {found?.players.map((player) => (
          <li key={player.id}>
            <span id={`player-${player.id}`}>
              <bdi>{playerName(player.name)}</bdi>{" "}
              {player.banned !== null && <strong class="admin-banned">{t("admin.banned")}</strong>}
              <small>{visits(player)}</small>
            </span>
            <IconButton
              icon="pencil"
              label={t("admin.manage")}
              aria-describedby={`player-${player.id}`}
              onClick={() => setChosen(player)}
            />
          </li>
        ))}
      </ul>
      {found?.players.length === 0 && <p role="status">{t("admin.nobody")}</p>}
      {found?.more && <p>{t("admin.morePlayers")}</p>}
      {chosen && (
        <PlayerDialog
          player={chosen}
          mayBan={chosen.id !== info.me}
          onClose={() => {
            setChosen(undefined);
            search(asked);
          }}
        />
      )}
      {closing && (
        <ConfirmDialog
          danger
          title={t("admin.close")}
          confirmLabel={t("admin.close")}
          onConfirm={async () => {
            await closeTable(asked);
            setClosing(false);
            toast(t("admin.closed"));
          }}
          onClose={() => setClosing(false)}
        >
          <p>{t("admin.close.text")}</p>
        </ConfirmDialog>
      )}
    </AccountSection>
  );
}

function visits({ created, seen }: PlayerRecord): string {
  return t("admin.visits", { joined: formatDate(created), seen: formatDate(seen) });
}

interface PlayerDialogProps {
  player: PlayerRecord;
  mayBan: boolean;
  onClose: () => void;
}

function PlayerDialog({ player, mayBan, onClose }: PlayerDialogProps) {
  const [name, setName] = useState(player.name);
  const [banning, setBanning] = useState(false);
  const { failure, run } = useAction();
  function done() {
    onClose();
    toast(t("admin.saved"));
  }
  const title = playerName(player.name);
  if (banning) {
    return (
      <ConfirmDialog
        danger
        title={title}
        confirmLabel={t("admin.ban")}
        onConfirm={() => setBanned(player.id, true).then(done)}
        onClose={onClose}
      >
        <p>{t("admin.ban.text")}</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={<bdi>{title}</bdi>} onClose={onClose}>
      <p class="field-hint">
        {visits(player)}
        <br />
        <code>{player.id}</code>
      </p>
      <TextForm
        label={t("admin.rename.label")}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={setName}
        onSubmit={() => run(() => renamePlayer(player.id, name).then(done))}
      >
        <Button type="submit">{t("admin.rename")}</Button>
      </TextForm>
      {failure && <Notice>{failure}</Notice>}
      {player.banned !== null ? (
        <Button onClick={() => run(() => setBanned(player.id, false).then(done))}>
          {t("admin.unban")}
        </Button>
      ) : (
        mayBan && <Button onClick={() => setBanning(true)}>{t("admin.ban")}</Button>
      )}
    </Dialog>
  );
}
