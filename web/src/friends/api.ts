import { request, requestAsPlayer } from "../api/client";
import { tablePath } from "../api/endpoints";
import type {
  FriendLink,
  FriendsInfo,
  PublicPlayer,
  RegularAtTable,
  RegularInfo,
  TableInfo,
} from "../api/types";

const FRIENDS = "/api/friends";
const REGULAR = "/api/regular-tables";

export function makeLink(): Promise<FriendLink> {
  return requestAsPlayer("POST", `${FRIENDS}/link`, {});
}

export function revokeLinks(): Promise<FriendsInfo> {
  return request("DELETE", `${FRIENDS}/link`);
}

export function previewLink(secret: string): Promise<PublicPlayer> {
  return request("POST", `${FRIENDS}/preview`, { secret });
}

export function addByLink(secret: string): Promise<FriendsInfo> {
  return requestAsPlayer("POST", FRIENDS, { secret });
}

export function askSeat(table: string, seat: number): Promise<FriendsInfo> {
  return request("POST", `${tablePath(table)}/friend`, { seat });
}

export function acceptRequest(id: string): Promise<FriendsInfo> {
  return request("POST", `${FRIENDS}/requests/${id}`, {});
}

/** Declines their request, or cancels one's own. */
export function dropRequest(id: string): Promise<FriendsInfo> {
  return request("DELETE", `${FRIENDS}/requests/${id}`);
}

export function removeFriend(id: string): Promise<FriendsInfo> {
  return request("DELETE", `${FRIENDS}/${id}`);
}

export function setHidden(hidden: boolean): Promise<FriendsInfo> {
  return request("PATCH", FRIENDS, { hidden });
}

export function challenge(table: string, friend: string, seat?: number): Promise<TableInfo> {
  return request("POST", `${tablePath(table)}/challenge`, { friend, seat });
}

export function withdrawChallenge(table: string, seat: number): Promise<TableInfo> {
  return request("DELETE", `${tablePath(table)}/challenge/${seat}`);
}

export async function fetchRegularAt(table: string): Promise<RegularInfo | null> {
  return (await request<RegularAtTable>("GET", `${tablePath(table)}/regular`)).regular_table;
}

export function keepTable(table: string, name: string): Promise<RegularInfo> {
  return request("POST", `${tablePath(table)}/regular`, { name });
}

export function renameRegular(id: string, name: string): Promise<RegularInfo> {
  return request("PATCH", `${REGULAR}/${id}`, { name });
}

export function leaveRegular(id: string): Promise<unknown> {
  return request("DELETE", `${REGULAR}/${id}`);
}
