import { useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";

/** Runs one request at a time, and words its failure until the next is made. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  // State changes only at the next render, which a second tap can beat.
  const running = useRef(false);

  async function run(action: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure("");
    try {
      await action();
    } catch (error) {
      setFailure(errorText(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, failure, run };
}
