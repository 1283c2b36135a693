import { useId } from "preact/hooks";
import { PersonFace } from "../board/seats/Face";
import { t } from "../i18n";
import { PICTURES, type Picture } from "../scenes/faces/Portrait";
import "./picture-choice.css";

interface PictureChoiceProps {
  name: string;
  value: Picture | null;
  onChange: (picture: Picture | null) => void;
}

export function PictureChoice({ name, value, onChange }: PictureChoiceProps) {
  const group = useId();
  return (
    <fieldset class="picture-choice">
      <legend class="field-label">{t("picture.title")}</legend>
      {[null, ...PICTURES].map((picture) => (
        <label key={picture}>
          <input
            type="radio"
            name={group}
            aria-label={t(`picture.${picture ?? "none"}`)}
            checked={picture === value}
            onChange={() => onChange(picture)}
          />
          <span class="face">
            <PersonFace {...{ name, picture }} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}
