import { request, requestAsPlayer } from "../api/client";
import type { Leaderboard, Modes, Profile, QueueInfo } from "../api/types";

export function fetchModes(): Promise<Modes> {
  return request("GET", "/api/modes");
}

export function fetchQueue(): Promise<QueueInfo> {
  return request("GET", "/api/queue");
}

export function enterQueue(mode: string, withFriend: boolean): Promise<QueueInfo> {
  return requestAsPlayer("POST", "/api/queue", { mode, with_friend: withFriend });
}

export function joinFriend(code: string): Promise<QueueInfo> {
  return requestAsPlayer("POST", "/api/queue/partner", { code });
}

/** Keeps the place, and answers at any news of it or after a moment. */
export function waitInQueue(): Promise<QueueInfo> {
  return request("POST", "/api/queue/wait", {});
}

export function leaveQueue(): Promise<QueueInfo> {
  return request("DELETE", "/api/queue");
}

export function fetchLeaderboard(mode: string): Promise<Leaderboard> {
  return request("GET", `/api/leaderboard/${mode}`);
}

/** Without `id`, one's own. */
export function fetchProfile(id?: string): Promise<Profile> {
  return id ? request("GET", `/api/profiles/${id}`) : requestAsPlayer("GET", "/api/me/profile");
}
