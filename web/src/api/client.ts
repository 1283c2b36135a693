import { hasMessage, loadDeferredMessages, type Params, t } from "../i18n";
import { clubUnreachable, probe, reportAnswer, reportNoAnswer } from "../lib/reachability";
import { checkRelease, recoverFromFailedImport } from "../lib/release";
import { isStaticSite } from "../lib/site";
import { fields } from "../lib/storage";
import { endSession, isNewGuest, SIGNED_OUT, sessionVersion, signedIn } from "./session";

const TIMEOUT_MS = 15_000;
const PROBE_AFTER_MS = 1500;

/** An error response or, with status 0 and code "offline", a request that got no response. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message = "",
    readonly data: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** Whether the request may or may not have had its effect. */
export function isUnsettled({ code, data }: ApiError): boolean {
  return code === "offline" || code === "stopping" || data.outcome === "unknown";
}

type Method = "GET" | "POST" | "PATCH" | "DELETE";

// A newer server may answer so to an older page.
const UNKNOWN_REQUEST = ["bad_request", "not_found", "method_not_allowed"];
const BARRED = ["banned", "invitation_only"];
// A refusal on these paths is about the invitation or code in the body, not about the session.
const SIGN_IN_PATH = /^\/api\/(guests|sign-in)/;

/** Ends the session if the server refuses the caller rather than the request. */
async function watchSession<T>(path: string, response: Promise<T>): Promise<T> {
  const wasSignedIn = signedIn.get();
  const version = sessionVersion.get();
  try {
    const body = await response;
    // GET /api/me refuses nobody: it answers that there is no player.
    const current = version === sessionVersion.get();
    const player = path === "/api/me" && current ? fields(body).player : undefined;
    if (player) signedIn.set(true);
    else if (player === null && wasSignedIn) endSession(SIGNED_OUT);
    return body;
  } catch (error) {
    const outdated = version !== sessionVersion.get();
    if (!(error instanceof ApiError) || outdated || SIGN_IN_PATH.test(path)) throw error;
    if (BARRED.includes(error.code)) endSession(error.code);
    if (error.status !== 401 || !wasSignedIn) throw error;
    endSession(SIGNED_OUT);
    throw new ApiError(401, SIGNED_OUT);
  }
}

/** Calls `path` (such as "/api/me") and returns its JSON. Throws only `ApiError`. */
export function request<T>(
  method: Method,
  path: string,
  body?: object,
  idempotencyKey?: string,
): Promise<T> {
  return watchSession(
    path,
    watchReachability(() => fetchJson(method, path, body, idempotencyKey)),
  );
}

async function watchReachability<T>(send: () => Promise<T>): Promise<T> {
  if (isStaticSite) throw new ApiError(0, "offline");
  const slow = setTimeout(probe, PROBE_AFTER_MS);
  try {
    const body = await send();
    reportAnswer();
    return body;
  } catch (error) {
    if (error instanceof ApiError && error.code === "offline") reportNoAnswer();
    else reportAnswer();
    throw error;
  } finally {
    clearTimeout(slow);
  }
}

async function fetchJson<T>(method: Method, path: string, body?: object, key?: string): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      method,
      signal: abort.signal,
      ...(body && {
        headers: { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
    });
    if (!response.ok) throw await responseError(response);
    return await response.json();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "offline");
  } finally {
    clearTimeout(timer);
  }
}

/** Downloads a file, with no timeout. Throws only `ApiError`. */
export function requestFile(path: string): Promise<Blob> {
  return watchSession(
    path,
    watchReachability(() => fetchBlob(path)),
  );
}

async function fetchBlob(path: string): Promise<Blob> {
  try {
    const response = await fetch(path);
    if (!response.ok) throw await responseError(response);
    return await response.blob();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "offline");
  }
}

async function responseError(response: Response): Promise<ApiError> {
  const error = apiError(response.status, await response.json().catch(() => null));
  if (UNKNOWN_REQUEST.includes(error.code)) void checkRelease();
  return error;
}

export function apiError(status: number, body: unknown): ApiError {
  const { code, message, data } = fields(body);
  if (typeof code === "string")
    return new ApiError(status, code, String(message ?? ""), fields(data));
  // The response is not from the club. A proxy in front of a stopped server returns 502 to 504.
  return new ApiError(status, status > 501 ? "offline" : "unexpected");
}

/** Like `request`, for a call that changes the session cookie. */
export async function requestSessionChange<T>(
  method: Method,
  path: string,
  body?: object,
): Promise<T> {
  const response = await request<T>(method, path, body);
  signedIn.set(false);
  sessionVersion.set(sessionVersion.get() + 1);
  return response;
}

let newGuest: Promise<unknown> | undefined;

/** Like `request`, but a visitor first becomes a guest. A player who was signed out does not. */
export async function requestAsPlayer<T>(...call: Parameters<typeof request>): Promise<T> {
  const version = sessionVersion.get();
  const response = await request<T>(...call).catch(async (error: ApiError) => {
    if (error.status !== 401 || error.code === SIGNED_OUT) throw error;
    // Another request has made the guest meanwhile.
    if (version !== sessionVersion.get()) return requestAsPlayer<T>(...call);
    // Concurrent requests share one guest; a second would overwrite the first one's cookie.
    newGuest ??= requestSessionChange("POST", "/api/guests", {}).finally(() => {
      newGuest = undefined;
    });
    isNewGuest.set(true);
    await newGuest;
    return request<T>(...call);
  });
  signedIn.set(true);
  return response;
}

/** Rejects with "offline" as soon as the club is found unreachable. The request itself goes on. */
export function unlessUnreachable<T>(response: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const check = () => clubUnreachable.get() && reject(new ApiError(0, "offline"));
    response.then(resolve, reject).finally(clubUnreachable.subscribe(check));
    check();
  });
}

/** Imports a part of the client that needs no deferred message. Throws only `ApiError`. */
export function loadCode<T>(load: () => Promise<T>): Promise<T> {
  return load().catch(async () => {
    await recoverFromFailedImport();
    throw new ApiError(0, "offline");
  });
}

/** Imports a part of the client, with its messages. Throws only `ApiError`. */
export function loadChunk<T>(load: () => Promise<T>): Promise<T> {
  return loadCode(async () => (await Promise.all([load(), loadDeferredMessages()]))[0]);
}

/** The message `error.<code>`, or else the server's own message. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("error.unexpected");
  if (error.data.outcome === "unknown") return t("error.outcome_unknown");
  const key = `error.${error.code}`;
  if (!hasMessage(key)) return error.message || t("error.unexpected");
  const params: Params = Object.fromEntries(
    Object.entries(error.data).map(([name, value]) => [name, String(value)]),
  );
  return t(key, params);
}
