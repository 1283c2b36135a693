import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { TextField } from "./fields";
import { foldText } from "./text";

const SHORT_LIST = 12;

/** Narrows a long list by what is typed. `field` is nothing while the list is short. */
export function useSearch<T>(items: readonly T[], textOf: (item: T) => string) {
  const [query, setQuery] = useState("");
  const long = items.length > SHORT_LIST;
  const words = long ? foldText(query).split(/\s+/).filter(Boolean) : [];
  const found = items.filter((item) =>
    words.every((word) => foldText(textOf(item)).includes(word)),
  );
  const field = long && (
    <div>
      <TextField type="search" label={t("tournament.search")} value={query} onChange={setQuery} />
      <p class="field-hint" role="status">
        {found.length === 0 && t("tournament.search.none")}
      </p>
    </div>
  );
  return { field, found };
}
