import { useEffect, useState } from "preact/hooks";

/** What follows the # of a link. Opening a second link in the same tab loads no new page. */
export function useSecret(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Chat apps take a full stop or a bracket for part of a link.
  return hash.match(/\w+/)?.[0] ?? "";
}
