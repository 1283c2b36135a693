import { useState } from "preact/hooks";
import { postToTable } from "../../api/endpoints";
import type { FriendInfo, TableInfo } from "../../api/types";
import { personName } from "../../board/seating";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { load, save } from "../../lib/storage";
import { FriendsDialog } from "../../lobby/create/FriendsDialog";
import { loadSetup, type Setup, saveSetup } from "../../lobby/create/setup";
import { Choice } from "../../ui";
import { challenge } from "../api";

const STORAGE_KEY = "challenge";

function choose(id: unknown): { game: Game; setup: Setup } {
  const game = GAMES.find((each) => each.id === id) ?? (GAMES[0] as Game);
  return { game, setup: loadSetup(game) };
}

/** Makes a table, and keeps a seat there for the friend. */
export function ChallengeDialog({ friend, onClose }: { friend: FriendInfo; onClose: () => void }) {
  const [{ game, setup }, setChosen] = useState(() => choose(load(STORAGE_KEY).game));
  const [side, setSide] = useState<"opponent" | "partner">("opponent");
  const inTeams = game.seatCount(setup.rules) > 2;

  function change(next: Setup) {
    setChosen({ game, setup: next });
    saveSetup(game, next);
  }
  async function send(table: TableInfo) {
    save(STORAGE_KEY, { game: game.id });
    try {
      await challenge(table.id, friend.id, inTeams && side === "partner" ? 2 : 1);
    } catch (error) {
      // The table was made only for this.
      postToTable(table.id, "close").catch(() => {});
      throw error;
    }
  }
  const title = t("challenge.named", { name: personName(friend) });
  return (
    <FriendsDialog
      {...{ game, setup, onClose }}
      onChange={change}
      purpose={{ title, action: t("challenge.do"), onCreated: send }}
    >
      <Choice
        label={t("challenge.game")}
        options={GAMES.map(({ id }) => id)}
        text={(id) => t(`game.${id}`)}
        value={game.id}
        onChange={(id) => setChosen(choose(id))}
      />
      {inTeams && (
        <Choice
          label={t("challenge.seat")}
          options={["opponent", "partner"]}
          text={(each) => t(`seat.${each}`)}
          value={side}
          onChange={setSide}
        />
      )}
    </FriendsDialog>
  );
}
