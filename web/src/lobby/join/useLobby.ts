import { useEffect, useState } from "preact/hooks";
import { SIGNED_OUT, sessionEnd, sessionVersion } from "../../api/session";
import { subscribe } from "../../api/socket";
import type { Lobby, TableSummary } from "../../api/types";
import { useStore } from "../../lib/store";

export interface LiveLobby {
  /** Undefined until the first message. */
  tables?: TableSummary[];
  lost?: boolean;
}

/** The public tables, kept up to date. */
export function useLobby(): LiveLobby {
  const [lobby, setLobby] = useState<LiveLobby>({});
  const guest = useStore(sessionVersion);
  // After a sign-out, reconnect as a visitor.
  const signedOut = useStore(sessionEnd)?.code === SIGNED_OUT && sessionEnd.get();
  useEffect(
    () =>
      subscribe<Lobby>("/api/lobby", setLobby, (status) => {
        if (status === "lost") setLobby(({ tables }) => ({ tables, lost: true }));
      }),
    [guest, signedOut],
  );
  return lobby;
}
