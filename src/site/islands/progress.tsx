import type { ComponentProps, ReactElement } from 'react';
import { ProgressManager } from '../../exercise/ProgressManager.tsx';

export default function progressIsland(props: ComponentProps<typeof ProgressManager>): ReactElement {
  return <ProgressManager {...props} />;
}
