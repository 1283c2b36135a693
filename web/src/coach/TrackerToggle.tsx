import { t } from "../i18n";
import { load, save } from "../lib/storage";
import { createStore, useStore } from "../lib/store";
import { Button, Icon } from "../ui";

export const trackerShown = createStore(load("coach").tracker === true);

export function showTracker(tracker: boolean): void {
  trackerShown.set(tracker);
  save("coach", { tracker });
}

export function TrackerToggle({ onDone }: { onDone: () => void }) {
  const shown = useStore(trackerShown);
  function toggle() {
    showTracker(!shown);
    onDone();
  }
  return (
    <Button onClick={toggle}>
      <Icon name="tracker" />
      {t(shown ? "coach.tracker.hide" : "coach.tracker.show")}
    </Button>
  );
}
