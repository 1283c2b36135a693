import { request, requestSessionChange } from "../api/client";
import { isAdministrator, setClubName } from "../api/club";
import { signedIn } from "../api/session";
import type {
  AdminLogPage,
  ClubChanges,
  ConsoleInfo,
  FoundPlayers,
  HealthInfo,
  NewInvitation,
  SecretLink,
} from "../api/types";

const API = "/api/admin";

export async function fetchConsole(): Promise<ConsoleInfo> {
  const info = await request<ConsoleInfo>("GET", `${API}/club`);
  setClubName(info.name);
  isAdministrator.set(true);
  return info;
}

export function checkLink(secret: string): Promise<unknown> {
  return request("POST", `${API}/claim/check`, { secret });
}

export async function claimRole(secret: string, name: string): Promise<void> {
  await requestSessionChange("POST", `${API}/claim`, { secret, name: name || null });
  signedIn.set(true);
}

export function changeClub(changes: ClubChanges): Promise<unknown> {
  return request("PATCH", `${API}/club`, changes);
}

export function invite(invitation: NewInvitation): Promise<SecretLink> {
  return request("POST", `${API}/invitations`, invitation);
}

export function revoke(id: string): Promise<unknown> {
  return request("DELETE", `${API}/invitations/${id}`);
}

export function makeAdminLink(): Promise<SecretLink> {
  return request("POST", `${API}/administrators`, {});
}

export function dismiss(id: string): Promise<unknown> {
  return request("DELETE", `${API}/administrators/${id}`);
}

export function findPlayers(by: { name: string } | { table: string }): Promise<FoundPlayers> {
  return request("GET", `${API}/players?${new URLSearchParams(by)}`);
}

export function renamePlayer(id: string, name: string): Promise<unknown> {
  return request("PATCH", `${API}/players/${id}`, { name });
}

export function setBanned(id: string, banned: boolean): Promise<unknown> {
  return request(banned ? "POST" : "DELETE", `${API}/players/${id}/ban`, {});
}

export function closeTable(table: string): Promise<unknown> {
  return request("POST", `${API}/close`, { table });
}

export function fetchHealth(): Promise<HealthInfo> {
  return request("GET", `${API}/health`);
}

export function startBackup(): Promise<unknown> {
  return request("POST", `${API}/backups`, {});
}

export function backupPath(name: string): string {
  return `${API}/backups/${name}`;
}

export function fetchLog(before?: string): Promise<AdminLogPage> {
  return request("GET", `${API}/log${before ? `?before=${before}` : ""}`);
}
