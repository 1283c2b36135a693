import { afterEach, expect, test, vi } from "vitest";
import { t } from "../i18n";
import { errorText, request, requestAsPlayer } from "./client";
import { sessionEnd, signedIn } from "./session";

afterEach(() => {
  vi.unstubAllGlobals();
  signedIn.set(false);
  sessionEnd.set(null);
});

function failureText(response: () => Promise<Response>) {
  vi.stubGlobal("fetch", response);
  return request("GET", "/api/me").catch(errorText);
}

test("a dead connection and a proxy's error page both read as offline", async () => {
  expect(await failureText(() => Promise.reject(new TypeError()))).toBe(t("error.offline"));
  expect(await failureText(async () => new Response("<html>", { status: 502 }))).toBe(
    t("error.offline"),
  );
});

test("an error code without a translation shows the server's message", async () => {
  const body = { code: "from_a_newer_server", message: "Not today.", data: {} };
  expect(await failureText(async () => Response.json(body, { status: 422 }))).toBe("Not today.");
});

test("concurrent 401s create one guest, and the requests are repeated", async () => {
  let guests = 0;
  vi.stubGlobal("fetch", async (path: string) => {
    if (path === "/api/guests") guests += 1;
    return guests ? Response.json(path) : Response.json({ code: "unknown" }, { status: 401 });
  });
  const paths = ["/api/tables", "/api/me"];
  expect(await Promise.all(paths.map((path) => requestAsPlayer("POST", path)))).toEqual(paths);
  expect(guests).toBe(1);
});

test("a player who was signed out is not replaced by a new guest", async () => {
  const fetch = vi.fn(async () => Response.json({ code: "no_token" }, { status: 401 }));
  vi.stubGlobal("fetch", fetch);
  signedIn.set(true);
  await expect(requestAsPlayer("POST", "/api/queue")).rejects.toMatchObject({ code: "bad_token" });
  expect(fetch).toHaveBeenCalledOnce();
  expect(sessionEnd.get()).toEqual({ code: "bad_token" });
});

test.each([
  ["/api/queue/wait", "banned", { code: "banned" }],
  ["/api/modes", "invitation_only", { code: "invitation_only" }],
  ["/api/tables/a/start", "not_host", null],
  ["/api/sign-in", "banned", null],
])("a 403 from %s with %s ends the session as %o", async (path, code, end) => {
  vi.stubGlobal("fetch", async () => Response.json({ code }, { status: 403 }));
  await expect(request("POST", path)).rejects.toMatchObject({ code });
  expect(sessionEnd.get()).toEqual(end);
});
