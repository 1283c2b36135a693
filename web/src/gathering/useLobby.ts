import { useEffect, useState } from "preact/hooks";
import { dismissal, identity } from "../api/client";
import { follow } from "../api/connection";
import type { Lobby, TableSummary } from "../api/types";
import { useStore } from "../store";

export interface LiveLobby {
  /** Unset until the first answer. */
  tables?: TableSummary[];
  lost?: boolean;
}

/** The public tables, kept up to date. */
export function useLobby(): LiveLobby {
  const [lobby, setLobby] = useState<LiveLobby>({});
  const guest = useStore(identity);
  // Someone who is signed out goes on as a visitor.
  const signedOut = useStore(dismissal)?.code === "bad_token" && dismissal.get();
  useEffect(
    () =>
      follow<Lobby>("/api/lobby", setLobby, (link) => {
        if (link === "lost") setLobby(({ tables }) => ({ tables, lost: true }));
      }),
    [guest, signedOut],
  );
  return lobby;
}
