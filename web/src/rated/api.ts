import { ApiError, request, requestAsPlayer } from "../api/client";
import { signedIn } from "../api/session";
import type { Leaderboard, Modes, Profile, QueueInfo } from "../api/types";
import { t } from "../i18n";

export function fetchModes(): Promise<Modes> {
  return request("GET", "/api/modes");
}

export function fetchQueue(): Promise<QueueInfo> {
  if (cancelledHere()) lastAction = undefined;
  return request("GET", "/api/queue");
}

// All of a player's tabs and devices share one ticket. This is what this tab last did with it.
let lastAction: "search" | "cancel" | undefined;

export const searchedHere = () => lastAction === "search";
export const cancelledHere = () => lastAction === "cancel";

export function enterQueue(mode: string, withFriend: boolean): Promise<QueueInfo> {
  lastAction = "search";
  return requestAsPlayer("POST", "/api/queue", { mode, with_friend: withFriend });
}

export function joinFriend(code: string): Promise<QueueInfo> {
  lastAction = "search";
  return requestAsPlayer("POST", "/api/queue/partner", { code });
}

/** Long poll. Keeps the ticket alive, and resolves when it changes or after a short timeout. */
export function waitInQueue(): Promise<QueueInfo> {
  return request("POST", "/api/queue/wait", {});
}

export function leaveQueue(): Promise<QueueInfo> {
  lastAction = "cancel";
  return request("DELETE", "/api/queue");
}

export function fetchLeaderboard(mode: string): Promise<Leaderboard> {
  return request("GET", `/api/leaderboard/${mode}`);
}

/** Without `id`, the player's own. A visitor gets an empty profile, and no guest is created. */
export async function fetchProfile(id?: string): Promise<Omit<Profile, "id">> {
  try {
    const profile = await request<Profile>("GET", id ? `/api/profiles/${id}` : "/api/me/profile");
    if (profile.mine) signedIn.set(true);
    return profile;
  } catch (error) {
    if (id || !(error instanceof ApiError && error.status === 401)) throw error;
    return { name: t("home.name.guest"), mine: true, modes: [] };
  }
}
