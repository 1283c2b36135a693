import { afterEach, expect, test, vi } from "vitest";
import { t } from "../i18n";
import { errorText, request, requestAsPlayer } from "./client";

afterEach(() => vi.unstubAllGlobals());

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
