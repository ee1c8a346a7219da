import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { sizeCanvas } from '../../../figure/draw/canvas.ts';
import { currentPalette, onSurroundingsChange } from '../../../figure/host/surroundings.ts';
import type { Session } from '../model/session.ts';
import { paintMoving, type MovingPicture } from './paint-moving.ts';
import { useWatch } from './useSession.ts';

export function MovingLayer({
  session,
  featured,
}: Pick<MovingPicture, 'featured'> & { session: Session }): ReactElement {
  const moment = useWatch(session, () => session.state.moment);
  const { scene } = session;
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);

  const repaint = useEffectEvent(() => {
    const context = width > 0 && canvasRef.current?.getContext('2d');
    if (!context) return;
    sizeCanvas(context.canvas, { width, height: width });
    paintMoving(context, { scene, moment, featured }, currentPalette());
  });

  useLayoutEffect(() => repaint(), [scene, moment, featured, width]);
  useEffect(() => onSurroundingsChange((change) => change === 'look' && repaint()), []);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (canvasRef.current) observer.observe(canvasRef.current);
    return () => observer.disconnect();
  }, []);

  // The layer fades as a whole, since a crowd of faint balls would add up and hide the featured one.
  return (
    <canvas
      ref={canvasRef}
      className="balls"
      style={{ opacity: featured.length === 0 ? 1 : 0.3 }}
      aria-hidden="true"
    />
  );
}
