import { useEffect, useRef, useState, type ReactElement } from 'react';
import { progress } from '../../../exercise/progress/index.ts';
import { vec, ZERO } from '../../../core/vec2.ts';
import type { Scene as FigureScene } from '../../../figure/definition.ts';
import { Fallback } from '../../../figure/host/Fallback.tsx';
import { Numbers } from '../../../figure/host/Numbers.tsx';
import { useAnimation } from '../../../figure/host/useAnimation.ts';
import { adoptSingleTable } from '../formats/single-table.ts';
import { PRESETS } from '../model/presets.ts';
import { ballWith, type Kind } from '../model/scene.ts';
import { OPENING, Shelf } from '../model/shelf.ts';
import { followAddress } from './address.ts';
import { Caption } from './Caption.tsx';
import { NoticeView, Summary } from './Messages.tsx';
import { selectedIn, type ViewProps } from './props.ts';
import { Selector } from './Selector.tsx';
import { BallSettings, WallSettings, WorldSettings } from './Settings.tsx';
import { Table } from './Table.tsx';
import { TableBar, ToolBar, Transport } from './Toolbars.tsx';
import { useKeys } from './useKeys.ts';
import { useSession } from './useSession.ts';
import { useTools, type Tool } from './useTools.ts';

export interface PlaygroundProps extends Pick<ViewProps, 'text' | 'kit' | 'causes'> {
  /** From `typesetFormulas`. */
  formulas: Readonly<Record<string, string>>;
  /** From `drawStill`. Only the server needs it. */
  still?: string;
}

export const openingScene = PRESETS[OPENING];

export function Playground(props: PlaygroundProps): ReactElement {
  return (
    <figure className="figure" data-figure="playground" aria-label={props.text.title}>
      <Fallback kit={props.kit}>
        <PlaygroundBody {...props} />
      </Fallback>
    </figure>
  );
}

function PlaygroundBody({ text, kit, causes, formulas, still }: PlaygroundProps): ReactElement {
  const { session, state, explanation, easel } = useSession(openingScene, text);
  const [shelf] = useState(() => new Shelf(session, progress, text));
  const [tool, setTool] = useState<Tool>('move');
  const [pace, setPace] = useState(1);
  const [newBall, setNewBall] = useState(ballWith(ZERO, vec(8, 6), 0.5));
  const [newKind, setNewKind] = useState<Kind>('wall');
  const { draft, cancel, events } = useTools(session, tool, newBall, newKind);
  const rootRef = useRef<HTMLDivElement>(null);
  const tableRef = useRef<HTMLDivElement>(null);
  const view = { session, state, explanation, text, kit, causes };

  useEffect(() => adoptSingleTable(progress), []);
  useEffect(() => shelf.connect(), [shelf]);
  useEffect(() => followAddress(session, shelf), [session, shelf]);
  useKeys(session, rootRef, tableRef, cancel);
  useAnimation(rootRef, state.isPlaying, (seconds) => void session.advance(seconds * pace));

  const endGesture = (): void => session.endGesture();
  const { wall } = selectedIn(state);

  return (
    <div className="playground" ref={rootRef} onPointerUp={endGesture} onBlur={endGesture}>
      <TableBar {...view} shelf={shelf} />
      <ToolBar {...view} tool={tool} onTool={setTool} />
      <div className="board">
        <Table {...view} {...{ tool, draft, events, still, easel, tableRef }} />
        <NoticeView {...view} />
        <Caption {...{ session, text, tool, draft, newKind }} onNewKind={setNewKind} />
      </div>
      <Transport {...view} />
      <div className="side">
        <Numbers
          {...{ text, formulas }}
          scene={explanation?.numbers ?? blankNumbers(text)}
          isChanging={false}
        />
        <Selector
          {...view}
          newBall={newBall}
          onSelect={() => setTool('move')}
          onAdded={() =>
            tableRef.current
              ?.querySelector<HTMLElement>('[data-handle="wall"], [data-handle="ball"]')
              ?.focus()
          }
        />
        {wall && state.selection ? (
          <WallSettings {...view} wall={wall} index={state.selection.index} />
        ) : (
          <BallSettings {...view} newBall={newBall} onNewBall={setNewBall} />
        )}
      </div>
      <WorldSettings {...view} pace={pace} onPace={setPace} />
      <Summary {...view} />
    </div>
  );
}

function blankNumbers(text: ViewProps['text']): FigureScene {
  const blank = { value: '–', tone: 'muted' } as const;
  const readouts = { cross: blank, side: blank, time: blank };
  return { panels: [], readouts, formulas: ['rule'], note: text.impactNotes.none, summary: '' };
}
