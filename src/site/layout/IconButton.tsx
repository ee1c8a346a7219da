import type { ComponentProps, ReactElement } from 'react';

/** A button of the header. Its children are the shapes of a 20 × 20 icon. */
export function IconButton({
  label,
  children,
  ...rest
}: ComponentProps<'button'> & { label: string }): ReactElement {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        {children}
      </svg>
    </button>
  );
}
