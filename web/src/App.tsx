import { useErrorBoundary } from "preact/hooks";
import { accountPage } from "./account/pages";
import { HistoryRoute, ReviewRoute } from "./coach/pages";
import { findGame } from "./games";
import { HomePage } from "./home/HomePage";
import { language } from "./i18n";
import { LearningPage } from "./learn/LearningPage";
import { CrashPage } from "./page/CrashPage";
import { NotFoundPage } from "./page/NotFoundPage";
import { ratedPage } from "./rated/pages";
import { usePath } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { useStore } from "./store";
import { TablePage } from "./table/TablePage";
import { PageStart, Toasts } from "./ui";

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
  if (path === "/history") return <HistoryRoute />;
  if (path === "/join") return <HomePage code="" />;
  if (/^\/(learn|puzzles)(\/|$)/.test(path)) return <LearningPage path={path} />;
  const page = accountPage(path) ?? ratedPage(path);
  if (page) return page;

  const [, section, id = ""] = path.match(/^\/(\w+)\/([\w-]+)\/?$/) ?? [];
  if (section === "t") return <TablePage id={id} />;
  if (section === "review") return <ReviewRoute id={id} />;
  if (section === "join") return <HomePage code={id} />;
  const game = section === "rules" && findGame(id);
  return game ? <RulesPage game={game} /> : <NotFoundPage />;
}
