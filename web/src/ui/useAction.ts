import { useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";

/** Runs one async action at a time. `failure` is its error message until the next run. */
export function useAction(describe = errorText) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  // A ref, because a second tap can arrive before the state is rendered.
  const running = useRef(false);

  async function run(action: () => Promise<void>): Promise<void> {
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
  return { busy, failure, run };
}
