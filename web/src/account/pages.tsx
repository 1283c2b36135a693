import type { VNode } from "preact";
import { dismissal } from "../api/client";
import { t } from "../i18n";
import { navigate } from "../router";
import { Loading, Notice, toast } from "../ui";
import { useLoaded } from "../useLoaded";

const PAGES = { account: "AccountPage", "sign-in": "SignInPage", welcome: "WelcomePage" } as const;

// Whatever page is open belongs to someone who this browser no longer is.
dismissal.subscribe(() => {
  if (dismissal.get()?.code === "bad_token") toast(t("account.signedOut"));
  navigate("/", { replace: true });
});

/** The page at this path, if it is one of these. */
export function accountPage(path: string): VNode | null {
  const page = Object.entries(PAGES).find(([name]) => path === `/${name}`);
  return page ? <Fetched page={page[1]} /> : null;
}

function Fetched({ page }: { page: (typeof PAGES)[keyof typeof PAGES] }) {
  const { value, error } = useLoaded(() => import("./fetched"));
  const Page = value?.[page];
  if (Page) return <Page />;
  // Browsers remember a failed import, so only a reload can try it again.
  const failure = <Notice onRetry={() => location.reload()}>{t("error.offline")}</Notice>;
  return <main class="doorway">{error === undefined ? <Loading /> : failure}</main>;
}
