import { useEffect, useState } from "preact/hooks";
import type { TicketInfo } from "../../api/types";
import { load, save } from "../../lib/storage";
import { cancelledHere } from "../api";

/** For a player who ends the partnership themselves, and needs no notice. */
export function forgetPartner(): void {
  save("partner", {});
}

/** Whether the player had a partner when this browser last looked, and has since lost them. */
export function useHasParted(ticket: TicketInfo | null): boolean {
  const [parted, setParted] = useState(false);
  const together = Boolean(ticket?.partner);
  useEffect(() => {
    // A ticket with a table and no partner is the partner's offer of a match against the computer.
    const unexpected = !together && !ticket?.table && !cancelledHere();
    setParted(unexpected && load("partner").together === true);
    save("partner", { together });
  }, [together, ticket?.code]);
  return parted;
}
