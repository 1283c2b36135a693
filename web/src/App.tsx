import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation, useRoute } from "preact-iso/router";
import { SIGNED_OUT, sessionEnd } from "./api/session";
import { language } from "./i18n";
import { HashLocationProvider } from "./lib/hashRouting";
import { useNavigation } from "./lib/navigation";
import { outdated, reloadIfOutdated, reloadWouldInterrupt } from "./lib/release";
import { isCached } from "./lib/serviceWorker";
import { hasPage, isStaticSite } from "./lib/site";
import { useStore } from "./lib/store";
import { CrashPage } from "./page/CrashPage";
import { NotFoundPage } from "./page/NotFoundPage";
import { type RenderPage, ROUTES } from "./routes";
import { RouteAnnouncer, Toasts } from "./ui";

// Route parameters go into API paths, and the router throws on a malformed escape such as "%".
const VALID_PATH = /^[\w/-]+$/;
const notFound = () => <NotFoundPage />;

export function App() {
  const Provider = isStaticSite ? HashLocationProvider : LocationProvider;
  return (
    <Provider>
      <RouteAnnouncer />
      <Routes />
      <Toasts />
    </Provider>
  );
}

function Routes() {
  useNavigation();
  const { path } = useLocation();
  // A new page has no state to lose.
  useEffect(() => void reloadIfOutdated(), [path]);
  // Play would otherwise ask for a file of the old release, which has left the cache.
  const due = useStore(outdated);
  useEffect(() => {
    if (due && path === "/" && isCached.get() && !reloadWouldInterrupt()) reloadIfOutdated();
  }, [due]);
  if (!VALID_PATH.test(path) || !hasPage(path)) return <Page key={path} render={notFound} />;
  return (
    <Router>
      {Object.entries(ROUTES).map(([pattern, render]) => (
        <Route key={pattern} path={pattern} component={KeyedPage} render={render} />
      ))}
      <Route default component={KeyedPage} render={notFound} />
    </Router>
  );
}

/** The key remounts the page on a new path and after a sign-out, so that no state carries over. */
function KeyedPage({ render }: { render: RenderPage }) {
  const [signOuts, setSignOuts] = useState(0);
  useEffect(
    () =>
      sessionEnd.subscribe(() => {
        if (sessionEnd.get()?.code === SIGNED_OUT) setSignOuts((count) => count + 1);
      }),
    [],
  );
  return <Page key={`${useRoute().path} ${signOuts}`} render={render} />;
}

function Page({ render }: { render: RenderPage }) {
  const { params } = useRoute();
  // A change of language renders the page again in place, so a live table keeps its state.
  useStore(language);
  const [crash] = useErrorBoundary((error) => console.error(error));
  return crash ? <CrashPage /> : render(params);
}
