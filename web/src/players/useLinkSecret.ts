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
  // Chat apps may append a full stop, a bracket or the next word. A secret is 32 hex digits.
  return hash.match(/[0-9a-z]{1,32}/i)?.[0].toLowerCase() ?? "";
}
