import { useErrorBoundary } from "preact/hooks";
import { findGame } from "./games";
import { HomePage } from "./home/HomePage";
import { language } from "./i18n";
import { Fetched } from "./page/Awaited";
import { CrashPage } from "./page/CrashPage";
import { NotFoundPage } from "./page/NotFoundPage";
import { usePath } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { useStore } from "./store";
import { TablePage } from "./table/TablePage";
import { PageStart, Toasts } from "./ui";

// Only the home page and the table come with the first download.
const account = () => import("./account/pages");
const history = () => import("./coach/history/HistoryPage");
const learning = () => import("./learn/pages");
const rated = () => import("./rated/RatedPage");
const review = () => import("./coach/review/ReviewPage");

export function App() {
  const path = usePath();
  // A new language draws everything again in place, so a live table keeps its state.
  useStore(language);
  return (
    <>
      <PageStart />
      {/* A new key starts the page afresh: no state outlives its table. */}
      <Page key={path} path={path} />
      <Toasts />
    </>
  );
}

function Page({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <CrashPage />;
  if (path === "/") return <HomePage />;
  if (/^\/(learn|puzzles)(\/|$)/.test(path)) {
    return <Fetched from={learning}>{({ page }) => page(path)}</Fetched>;
  }

  const [, section = "", id] = path.match(/^\/([\w-]+)(?:\/([\w-]+))?\/?$/) ?? [];
  if (section === "join") return <HomePage code={id ?? ""} />;
  if (["find", "partner", "leaderboard", "profile"].includes(section)) {
    return <Fetched from={rated}>{(got) => <got.RatedPage {...{ section, id }} />}</Fetched>;
  }
  if (id) {
    if (section === "t") return <TablePage id={id} />;
    if (section === "review")
      return <Fetched from={review}>{(got) => <got.ReviewPage id={id} />}</Fetched>;
    const game = section === "rules" && findGame(id);
    return game ? <RulesPage game={game} /> : <NotFoundPage />;
  }
  if (section === "history")
    return <Fetched from={history}>{(got) => <got.HistoryPage />}</Fetched>;
  if (section === "account")
    return <Fetched from={account}>{(got) => <got.AccountPage />}</Fetched>;
  if (section === "sign-in") return <Fetched from={account}>{(got) => <got.SignInPage />}</Fetched>;
  if (section === "welcome")
    return <Fetched from={account}>{(got) => <got.WelcomePage />}</Fetched>;
  return <NotFoundPage />;
}
