import type { ComponentProps, ReactElement } from 'react';
import { useRendering } from '../server/context.ts';
import type { Page } from '../server/pages.ts';

export function PageLink({
  to,
  children = to.title,
  ...rest
}: { to: Page } & ComponentProps<'a'>): ReactElement {
  const { page, root } = useRendering();
  return (
    <a href={root + to.path} aria-current={to === page ? 'page' : undefined} {...rest}>
      {children}
    </a>
  );
}
