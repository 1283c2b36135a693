/** All of this feature that is in the main bundle. The rest loads for those who have a use for it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import { sessionVersion, signedIn } from "../api/session";
import type { FriendsSummary, TableInfo } from "../api/types";
import { onReconnect } from "../lib/reachability";
import { useStore } from "../lib/store";
import { LazyPart } from "../page/LazyPart";
import { needsReminder } from "./reminder";

const loadParts = () => import("./parts");

function part(render: (parts: Awaited<ReturnType<typeof loadParts>>) => ComponentChildren) {
  return <LazyPart from={loadParts}>{render}</LazyPart>;
}

/** `value` is undefined for a visitor, and until the club has answered. */
export function useSummary() {
  const [result, setResult] = useState<{ value?: FriendsSummary; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const [player, session] = [useStore(signedIn), useStore(sessionVersion)];
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!player) return setResult({});
    let active = true;
    request<FriendsSummary>("GET", "/api/friends/summary").then(
      (value) => active && setResult({ value }),
      (error: unknown) => active && setResult(({ value }) => ({ value, error })),
    );
    return () => {
      active = false;
    };
  }, [player, session, attempt]);
  useEffect(() => onReconnect(reload), []);
  return { ...result, reload };
}

export function hasHomeRow(summary: FriendsSummary | undefined): summary is FriendsSummary {
  return summary !== undefined && (summary.regular_tables.length > 0 || needsReminder(summary));
}

export function FriendsAtHome({ value, reload }: ReturnType<typeof useSummary>) {
  if (!hasHomeRow(value)) return null;
  return part(({ HomeRow }) => <HomeRow summary={value} reload={reload} />);
}

interface WaitingProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
}

export function FriendsInWaitingRoom({ table, onTable }: WaitingProps) {
  const { value } = useSummary();
  const regular = value?.regular_tables.find((each) => each.table === table.id);
  const seated = table.hosting || table.seats[table.seat ?? -1]?.ready;
  const mayChallenge = Boolean(value?.has_friends && seated);
  if (!regular && !mayChallenge) return null;
  return part(({ WaitingButtons }) => (
    <WaitingButtons {...{ table, onTable, regular, mayChallenge }} />
  ));
}

export function FriendsAtTable({ table }: { table: TableInfo }) {
  const others = table.seats.some(({ profile }, seat) => profile && seat !== table.seat);
  if (table.seat === null || !others) return null;
  return part(({ TableButtons }) => <TableButtons table={table} />);
}
