import { expect, test } from "vitest";
import { browserLink, isInApp } from "./detect";

const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
const CHROME = "Mozilla/5.0 (Linux; Android 13; K) Chrome/126.0.0.0 Mobile Safari/537.36";

test.each([
  [`${IOS} Version/17.5 Mobile/15E148 Safari/604.1`, false],
  [`${IOS} CriOS/126.0 Mobile/15E148 Safari/604.1`, false],
  [CHROME, false],
  [`${IOS} Mobile/15E148`, true],
  [`${IOS} Mobile/15E148 Safari Line/14.9.0`, true],
  [`${CHROME} [FB_IAB/FB4A;FBAV/470.0;]`, true],
  [CHROME.replace("K)", "K; wv)"), true],
])("%s is in an app: %s", (agent, expected) => {
  expect(isInApp(agent, false)).toBe(expected);
});

test("the club on an iPhone's home screen is not a chat app", () => {
  expect(isInApp(`${IOS} Mobile/15E148`, true)).toBe(false);
});

test("the link to the real browser keeps the port and the fragment", () => {
  const url = "https://cards.example.org:8443/sign-in#abc";
  expect(browserLink(url, CHROME)).toBe(
    "intent://cards.example.org:8443/sign-in#abc#Intent;scheme=https;end",
  );
  expect(browserLink(url, IOS)).toBe(`x-safari-${url}`);
  expect(browserLink(url, "Windows")).toBeUndefined();
});
