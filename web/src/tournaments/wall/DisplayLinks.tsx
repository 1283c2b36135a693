import { t } from "../../i18n";
import { Icon } from "../../ui";

/** The links to the wall screen and to the sheets for printing. */
export function DisplayLinks({ id }: { id: string }) {
  return (
    <div class="tournament-buttons">
      <a class="button button-secondary" href={`/tournaments/${id}/wall`}>
        <Icon name="eye" />
        {t("wall.title")}
      </a>
      <a class="button button-secondary" href={`/tournaments/${id}/print`}>
        <Icon name="sheet" />
        {t("paper.title")}
      </a>
    </div>
  );
}
