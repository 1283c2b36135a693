import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { isStaticSite } from "../lib/site";
import { isLocal } from "./saved";
import { isUnsaved } from "./storage";

/** Says where a local match is kept. Any other table gets nothing. */
export function LocalNote({ table }: { table: TableInfo }) {
  if (!isLocal(table.id)) return null;
  const saved = isStaticSite ? "offline.note.site" : "offline.note";
  return <p class="field-hint">{t(isUnsaved(table.id) ? "offline.unsaved.text" : saved)}</p>;
}
