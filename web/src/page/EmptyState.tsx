interface EmptyStateProps {
  /** The link that helps to fill the list, and its label. */
  href: string;
  action: string;
  children: string;
}

/** Shown in place of an empty list. */
export function EmptyState({ href, action, children }: EmptyStateProps) {
  return (
    <div class="empty-state">
      <p>{children}</p>
      <a class="button button-primary" href={href}>
        {action}
      </a>
    </div>
  );
}
