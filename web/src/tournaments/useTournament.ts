import { useEffect, useState } from "preact/hooks";
import { SIGNED_OUT, sessionEnd, sessionVersion } from "../api/session";
import { type ConnectionStatus, subscribe } from "../api/socket";
import type { TournamentInfo } from "../api/types";
import { useStore } from "../lib/store";
import { lastAnswer, tournamentPath } from "./api";

export interface LiveTournament {
  /** Undefined until the first message. */
  tournament: TournamentInfo | undefined;
  status: ConnectionStatus;
}

/** A tournament, kept up to date by its socket and by the answers to this page's own changes. */
export function useTournament(id: string): LiveTournament {
  const [tournament, setTournament] = useState<TournamentInfo>();
  const [status, setStatus] = useState<ConnectionStatus>("connecting");
  const guest = useStore(sessionVersion);
  // After a sign-out, reconnect as a visitor.
  const signedOut = useStore(sessionEnd)?.code === SIGNED_OUT && sessionEnd.get();
  useEffect(() => {
    function show(next: TournamentInfo | undefined) {
      // The socket lags by up to a second, so its message may be older than an answer.
      if (next?.id === id)
        setTournament((shown) => (shown && shown.revision > next.revision ? shown : next));
    }
    const close = subscribe<TournamentInfo>(tournamentPath(id), show, setStatus);
    const unsubscribe = lastAnswer.subscribe(() => show(lastAnswer.get()));
    return () => {
      close();
      unsubscribe();
    };
  }, [id, guest, signedOut]);
  return { tournament, status };
}
