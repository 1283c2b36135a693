import { t } from "../i18n";
import { changeSettings, useSettings } from "../settings/settings";
import { IconButton } from "../ui";

export function SoundButton() {
  const { sound } = useSettings();
  return (
    <IconButton
      class="sound-button"
      icon={sound ? "sound" : "muted"}
      label={t(sound ? "table.mute" : "table.unmute")}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}
