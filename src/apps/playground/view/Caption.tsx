import type { ReactElement } from 'react';
import { withCells } from '../../../figure/host/Cell.tsx';
import { fill } from '../../../text/fill.ts';
import { fixed } from '../../../text/numbers.ts';
import { FEW_BALLS, type Moment } from '../model/moment.ts';
import type { Kind } from '../model/scene.ts';
import { KindPicker } from './KindPicker.tsx';
import type { ViewProps } from './props.ts';
import { useWatch } from './useSession.ts';
import { isRound, type Draft, type Tool } from './useTools.ts';

/** Below this share of full speed, the reader is told why the table is slow. */
const NOTICEABLY_SLOW = 0.75;

interface Props extends Pick<ViewProps, 'session' | 'text'> {
  tool: Tool;
  draft: Draft;
  newKind: Kind;
  onNewKind(kind: Kind): void;
}

function hintOf({ session, text, tool, draft, newKind }: Props): string {
  const { isPlaying, keepingUp, history, moment } = session.state;
  if (draft.wall) return text.hints.wallEnd;
  if (isPlaying && keepingUp < NOTICEABLY_SLOW)
    return fill(text.hints.slow, { percent: Math.ceil(100 * keepingUp) });
  if (isPlaying && moment.time - (moment.cappedAt ?? -Infinity) < 1) return text.hints.capped;
  if (tool === 'wall' && newKind !== 'wall') return text.hints[isRound(newKind) ? 'round' : 'moving'];
  const hasFlippers = history.present.walls.some(({ kind }) => kind === 'flipper');
  return text.hints[tool === 'move' && isPlaying && hasFlippers ? 'flip' : tool];
}

/** A crowd's count would be a blur, so it changes only with the clock's last digit. */
const tickOf = ({ balls, time }: Moment): string | number =>
  balls.length > FEW_BALLS ? fixed(time, 1) : time;

/** Under the table: what the tool does, and the clock. */
export function Caption(props: Props): ReactElement {
  const { session, text, tool, newKind, onNewKind } = props;
  useWatch(session, () => `${tickOf(session.state.moment)} ${hintOf(props)}`);
  const { state } = session;
  const { time, impacts, balls } = state.moment;
  const pocketed = balls.filter(({ isPocketed }) => isPocketed).length;
  const clock = pocketed > 0 ? text.clockWithPockets : text.clock;
  return (
    <div className="caption">
      {tool === 'wall' && <KindPicker label={text.draw} kind={newKind} text={text} onChange={onNewKind} />}
      <span data-readout="hint">{hintOf(props)}</span>
      <span data-readout="clock" data-changing={state.isPlaying ? '' : undefined}>
        {withCells(fill(clock, { time: fixed(time, 1), impacts, pocketed }), state.isPlaying)}
      </span>
    </div>
  );
}
