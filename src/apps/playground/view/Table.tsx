import { useId, useMemo, type DOMAttributes, type ReactElement, type RefObject } from 'react';
import { dragHandle, keepInView, nudgeHandle, type Handle } from '../../../figure/handles.ts';
import { PanelView, type PanelHandle } from '../../../figure/host/PanelView.tsx';
import { fill } from '../../../text/fill.ts';
import { changed, changedWall } from '../model/edits.ts';
import { ballsIn, FEW_BALLS } from '../model/moment.ts';
import { canMove } from '../model/scene.ts';
import type { Easel } from '../simulation/easel.ts';
import { CloseUp } from './CloseUp.tsx';
import { FlipperButtons } from './FlipperButtons.tsx';
import { BALL_HANDLES, WALL_HANDLES } from './handles.ts';
import { aimMark, CAMERA, heldBallMarks, heldWallMarks, tablePanel, wallMark } from './marks.ts';
import { MovingLayer } from './MovingLayer.tsx';
import { selectedIn, type ViewProps } from './props.ts';
import type { Draft, Tool } from './useTools.ts';

interface Props extends ViewProps {
  tool: Tool;
  draft: Draft;
  events: DOMAttributes<HTMLElement>;
  still?: string;
  easel: Easel;
  tableRef: RefObject<HTMLDivElement | null>;
}

type Move = <Item>(handle: Handle<Item>, item: Item) => Item;

export function Table({
  session,
  state,
  explanation,
  text,
  kit,
  tool,
  draft,
  events,
  still,
  easel,
  tableRef,
}: Props): ReactElement {
  const { moment, selection, stop, isPlaying } = state;
  const scene = state.history.present;
  const walls = useMemo(() => scene.walls.filter((each) => !canMove(each)), [scene.walls]);
  const { wall, ball } = selectedIn(state);
  const helpId = useId();

  // While the balls fly, none of this changes, so the walls are not painted again.
  const aimed = isPlaying || stop || ball || moment.balls.length > FEW_BALLS ? null : moment.balls;
  const panel = useMemo(
    () =>
      tablePanel([
        walls.map((each) => wallMark(each, stop ? { opacity: 0.35 } : undefined)),
        aimed?.map((each) => aimMark(each, { weight: 1.5, opacity: 0.7 })),
        wall && heldWallMarks(wall),
        draft.wall && [
          wallMark(draft.wall, { dash: 'dashed' }),
          wallMark({ start: draft.wall.start, end: draft.wall.start }, { weight: 6 }),
        ],
        [ball, draft.ball].map((each) => each && heldBallMarks(each)),
        explanation?.marks,
      ]),
    [walls, aimed, wall, ball, draft, stop, explanation],
  );

  const handles = useMemo(() => {
    const list = <Item,>(all: Record<string, Handle<Item>>, item: Item): PanelHandle[] =>
      Object.entries(all).map(([name, { tone, at, value = at }]) => ({
        name,
        tone,
        at: keepInView(at(item), CAMERA),
        label: fill(kit.handleName, { name: text.handles[name as 'ball'], position: value(item) }),
      }));
    return wall ? list(WALL_HANDLES, wall) : ball ? list(BALL_HANDLES, ball) : [];
  }, [wall, ball, kit, text]);

  function moveHandle(name: string, move: Move): void {
    const [ofWall, ofBall] = [WALL_HANDLES[name], BALL_HANDLES[name]];
    if (selection && wall && ofWall)
      session.setWall(selection.index, changedWall(wall, move(ofWall, wall)), name);
    if (selection && ball && ofBall) session.setBall(selection.index, changed(move(ofBall, ball), {}), name);
  }

  return (
    <div className="table" data-tool={tool} tabIndex={-1} ref={tableRef} {...events}>
      <PanelView
        {...{ panel, handles, still, helpId, kit }}
        onDrag={(name, to) => moveHandle(name, (handle, item) => dragHandle(handle, item, to, CAMERA))}
        onNudge={(name, key) => moveHandle(name, (handle, item) => nudgeHandle(handle, item, key, CAMERA))}
        onEnd={() => session.endGesture()}
      />
      <MovingLayer
        {...{ session, easel }}
        featured={stop ? ballsIn(stop) : ball && selection ? [selection.index] : []}
      />
      {isPlaying && tool === 'move' && <FlipperButtons {...{ session, state, text }} />}
      {explanation?.closeUp && <CloseUp {...explanation.closeUp} walls={walls} title={text.closeUp} />}
      <p id={helpId} hidden>
        {kit.handleHelp}
      </p>
    </div>
  );
}
