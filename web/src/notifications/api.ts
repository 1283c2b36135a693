import { request } from "../api/client";
import type {
  NotificationInfo,
  NotificationList,
  NotificationSettings,
  PushStatus,
  PushTest,
} from "../api/types";
import { loadDeferredMessages } from "../i18n";

export type Kind = NotificationInfo["kind"];

export const LIST = "/api/me/notifications";
const SETTINGS = `${LIST}/settings`;
const PUSH = "/api/me/push";

export const fetchNotifications = () => request<NotificationList>("GET", LIST);
export const markSeen = (ids: string[]) => request("POST", `${LIST}/seen`, { ids });
export const fetchKinds = () => request<NotificationSettings>("GET", SETTINGS);
export const setKind = (kind: Kind, wanted: boolean) =>
  request<NotificationSettings>("PATCH", SETTINGS, { kinds: { [kind]: wanted } });

export const fetchPushStatus = () => request<PushStatus>("GET", PUSH);
export const deleteSubscription = () => request<PushStatus>("DELETE", PUSH);
export const sendTest = () => request<PushTest>("POST", `${PUSH}/test`, {});

export function saveSubscription(subscription: PushSubscription, language: string) {
  const { endpoint, keys } = subscription.toJSON();
  return request<PushStatus>("POST", PUSH, { endpoint, keys, language });
}

export async function answerFriendRequest(senderId: string, accept: boolean) {
  // They word its refusals.
  await loadDeferredMessages("friends").catch(() => {});
  return request(accept ? "POST" : "DELETE", `/api/friends/requests/${senderId}`);
}
