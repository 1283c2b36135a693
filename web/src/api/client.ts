import { hasMessage, type Params, t } from "../i18n";
import { type Fields, fields } from "../storage";
import { createStore } from "../store";

const TIMEOUT_MS = 15_000;

/** A refusal by the server or, with status 0 and code "offline", no answer at all. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message = "",
    readonly data: Fields = {},
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PATCH" | "DELETE";

/** Calls `path` (such as "/api/me") and returns its JSON. Throws only `ApiError`. */
export async function request<T>(method: Method, path: string, body?: object): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      method,
      signal: abort.signal,
      ...(body && {
        headers: { "Content-Type": "application/json" },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
    });
    if (!response.ok) throw await refusal(response);
    return await response.json();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "offline");
  } finally {
    clearTimeout(timer);
  }
}

/** A file that may take any time to arrive. Throws only `ApiError`. */
export async function requestFile(path: string): Promise<Blob> {
  try {
    const response = await fetch(path);
    if (!response.ok) throw await refusal(response);
    return await response.blob();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "offline");
  }
}

async function refusal(response: Response): Promise<ApiError> {
  const { code, message, data } = fields(await response.json().catch(() => null));
  if (typeof code === "string") {
    return new ApiError(response.status, code, String(message ?? ""), fields(data));
  }
  // Not the club's own answer: a proxy in front of a stopped server says 502 to 504.
  return new ApiError(response.status, response.status > 501 ? "offline" : "unexpected");
}

/** Changes when this browser becomes someone else. A socket speaks for whoever opened it. */
export const identity = createStore(0);

/** Set when the server ends a socket because its player may no longer read it. */
export const dismissal = createStore<{ code: string } | null>(null);

/** Like `request`, for one that changes this browser's cookie. */
export async function becomeAnother<T>(method: Method, path: string, body?: object): Promise<T> {
  const answer = await request<T>(method, path, body);
  identity.set(identity.get() + 1);
  return answer;
}

let newGuest: Promise<unknown> | undefined;

/** Like `request`, but a visitor whom the club does not know yet first becomes a guest. */
export async function requestAsPlayer<T>(method: Method, path: string, body?: object): Promise<T> {
  try {
    return await request<T>(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
  }
  // Requests refused together share one guest; a second would replace the first one's cookie.
  newGuest ??= becomeAnother("POST", "/api/guests", {}).finally(() => {
    newGuest = undefined;
  });
  await newGuest;
  return request<T>(method, path, body);
}

/** Words a failure by the message `error.<code>`, or else as the server did. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error.unexpected");
  const key = `error.${error.code}`;
  if (!hasMessage(key)) return error.message || t("error.unexpected");
  const params: Params = Object.fromEntries(
    Object.entries(error.data).map(([name, value]) => [name, String(value)]),
  );
  return t(key, params);
}
