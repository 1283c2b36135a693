import { useEffect, useState } from "preact/hooks";
import { sessionVersion, signedIn } from "../api/session";
import { subscribe } from "../api/socket";
import type { FriendInfo, FriendsInfo } from "../api/types";
import { useStore } from "../lib/store";

/** The player's friends, kept up to date. `receive` takes the answer to a change. */
export function useFriends() {
  const [list, receive] = useState<FriendsInfo>();
  const [lost, setLost] = useState(false);
  const [player, session] = [useStore(signedIn), useStore(sessionVersion)];
  useEffect(() => {
    receive(undefined);
    if (!player) return;
    return subscribe<FriendsInfo>("/api/friends", receive, (status) => setLost(status === "lost"));
  }, [player, session]);
  return { list, lost, receive };
}

export function onlineFirst(friends: FriendInfo[]): FriendInfo[] {
  return [...friends].sort(
    (one, other) => Number(other.online) - Number(one.online) || one.name.localeCompare(other.name),
  );
}
