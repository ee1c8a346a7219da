import type { ReactElement } from 'react';
import { Breakout, type BreakoutProps } from '../../../content/breakout/Breakout.tsx';

export default function breakoutIsland(props: BreakoutProps): ReactElement {
  return <Breakout {...props} />;
}
