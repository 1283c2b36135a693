import { ApiError, request, requestFile, requestSessionChange } from "../api/client";
import { signedIn } from "../api/session";
import type { Account, DeviceLink, Guest, RecoveryCode, SignIn, SignInPreview } from "../api/types";
import { deleteAllMatches } from "../offline/storage";

/** Null for a visitor who is not a guest yet. */
export async function fetchAccount(): Promise<Account | null> {
  try {
    const account = await request<Account>("GET", "/api/me/account");
    signedIn.set(true);
    return account;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

export function makeLink(): Promise<DeviceLink> {
  return request("POST", "/api/me/link", {});
}

export async function makeRecoveryCode(): Promise<string> {
  return (await request<RecoveryCode>("POST", "/api/me/recovery", {})).code;
}

export function previewSignIn(key: SignIn): Promise<SignInPreview> {
  return request("POST", "/api/sign-in/preview", key);
}

export async function signIn(key: SignIn): Promise<Guest> {
  const guest = await requestSessionChange<Guest>("POST", "/api/sign-in", key);
  // The page that the link leads to may never ask who the player is.
  signedIn.set(true);
  return guest;
}

/** Rejects if the invitation would not admit anyone. */
export function checkInvitation(invitation: string): Promise<unknown> {
  return request("POST", "/api/invitations/check", { invitation });
}

export function acceptInvitation(invitation: string, name: string): Promise<Guest> {
  return requestSessionChange("POST", "/api/guests", { invitation, name: name || null });
}

export function signOut(device: string): Promise<Account> {
  return request("DELETE", `/api/me/devices/${device}`);
}

export function signOutHere(device: string): Promise<Account> {
  return requestSessionChange("DELETE", `/api/me/devices/${device}`);
}

export function signOutOthers(): Promise<Account> {
  return request("DELETE", "/api/me/devices");
}

export function unblock(block: string): Promise<Account> {
  return request("DELETE", `/api/me/blocks/${block}`);
}

export async function deleteMe(): Promise<void> {
  await requestSessionChange("DELETE", "/api/me");
  // Otherwise a waiting match would make a new guest.
  await deleteAllMatches();
}

export async function downloadData(): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await requestFile("/api/me/export"));
  link.download = "hayya.json";
  link.click();
  // Safari reads the file only after the player agrees to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
