import { Link } from "../router";

interface EmptyProps {
  /** Where to go to fill the list, and the button's words. */
  href: string;
  action: string;
  children: string;
}

/** Stands in for a list that has nothing in it yet. */
export function Empty({ href, action, children }: EmptyProps) {
  return (
    <div class="empty">
      <p>{children}</p>
      <Link class="button button-primary" href={href}>
        {action}
      </Link>
    </div>
  );
}
