import { useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { t } from "../i18n";
import { clubUnreachable } from "../lib/reachability";
import { isStaticSite } from "../lib/site";
import { useStore } from "../lib/store";

/** Runs one async action at a time. `failure` is its error message until the next run. */
export function useAction(describe = errorText) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  // A ref, because a second tap can arrive before the state is rendered.
  const running = useRef(false);

  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure("");
    try {
      await action();
    } catch (error) {
      setFailure(describe(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  // A request on a network that hangs takes long to fail.
  const stalled = useStore(clubUnreachable) && busy && !isStaticSite;
  return { busy, failure: stalled ? t("common.needsClub") : failure, run };
}
