import { useEffect, useState } from "preact/hooks";

/**
 * The secret in the URL's fragment. Opening a second link in the same tab only changes the hash.
 */
export function useLinkSecret(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Chat apps may append a full stop or a bracket to a link.
  return hash.match(/\w+/)?.[0] ?? "";
}
