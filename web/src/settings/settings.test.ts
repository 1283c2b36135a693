import { afterEach, expect, test, vi } from "vitest";

const DEFAULTS = {
  theme: "auto",
  suits: { chkobba: "french", stovkahra: "french" },
  speed: "normal",
  handOrder: "suit",
  oneTap: false,
  sound: true,
};

function storageHolding(text: string | null) {
  let held = text;
  return {
    getItem: () => held,
    setItem(_key: string, value: string) {
      held = value;
    },
  };
}

/** Imports the settings module afresh, as on a page load. */
function openPage(storage: object | undefined) {
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  return import("./settings");
}

afterEach(() => vi.unstubAllGlobals());

test.each([null, "", "{", "null", "7", '"dark"', "[]", '{"suits":null}'])(
  "storage holding %j gives the defaults",
  async (text) => {
    const { settings } = await openPage(storageHolding(text));
    expect(settings.get()).toEqual(DEFAULTS);
  },
);

test("a bad choice is dropped and the good ones are kept", async () => {
  const stored = { theme: "dark", sound: "no", suits: { chkobba: "german", stovkahra: "german" } };
  const { settings } = await openPage(storageHolding(JSON.stringify(stored)));
  expect(settings.get()).toEqual({
    ...DEFAULTS,
    theme: "dark",
    suits: { chkobba: "french", stovkahra: "german" },
  });
});

test("a change is there on the next visit", async () => {
  const storage = storageHolding(null);
  (await openPage(storage)).changeSettings({ speed: "fast" });
  expect((await openPage(storage)).settings.get().speed).toBe("fast");
});

test("without storage, a change holds for this visit", async () => {
  const { settings, changeSettings } = await openPage(undefined);
  changeSettings({ sound: false });
  expect(settings.get()).toEqual({ ...DEFAULTS, sound: false });
});
