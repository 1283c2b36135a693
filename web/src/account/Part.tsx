import type { ComponentChildren } from "preact";
import type { Account } from "../api/types";
import { language } from "../i18n";
import { Icon, type IconName } from "../ui";

export interface PartProps {
  account: Account;
  reload: () => void;
}

interface FrameProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** One section of the account page. */
export function Part({ icon, title, children }: FrameProps) {
  return (
    <section class="account-part">
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}

export function day(seconds: number): string {
  const { tag } = language.get();
  const format = { dateStyle: "long", numberingSystem: "latn" } as const;
  return new Date(seconds * 1000).toLocaleDateString(tag === "ar" ? "ar-TN" : tag, format);
}
