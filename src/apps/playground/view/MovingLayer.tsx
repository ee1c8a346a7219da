import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { sizeCanvas } from '../../../figure/draw/canvas.ts';
import { currentPalette, onSurroundingsChange } from '../../../figure/host/surroundings.ts';
import type { Session } from '../model/session.ts';
import type { Easel } from '../simulation/easel.ts';
import { paintMoving, type MovingPicture } from './paint-moving.ts';
import { useWatch } from './useSession.ts';

export function MovingLayer({
  session,
  easel,
  featured,
}: Pick<MovingPicture, 'featured'> & { session: Session; easel: Easel }): ReactElement {
  const moment = useWatch(session, () => session.state.moment);
  const { scene } = session;
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const frameRequest = useRef(0);

  function showNextFrame(context: CanvasRenderingContext2D): void {
    frameRequest.current ||= requestAnimationFrame(() => {
      frameRequest.current = 0;
      const picture = easel.take();
      if (!picture) return;
      context.clearRect(0, 0, picture.width, picture.height);
      context.drawImage(picture, 0, 0);
      picture.close();
      showNextFrame(context);
    });
  }

  const repaint = useEffectEvent(() => {
    const context = width > 0 && canvasRef.current?.getContext('2d');
    if (!context) return;
    sizeCanvas(context.canvas, { width, height: width });
    const look = { width: context.canvas.width, palette: currentPalette() };
    easel.look = featured.length === 0 ? look : undefined;
    if (easel.lineUp(moment)) showNextFrame(context);
    else paintMoving(context, { scene, moment, featured }, look.palette);
  });

  useLayoutEffect(() => repaint(), [scene, moment, featured, width]);
  useEffect(() => onSurroundingsChange((change) => change === 'look' && repaint()), []);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (canvasRef.current) observer.observe(canvasRef.current);
    return () => observer.disconnect();
  }, []);

  return (
    <canvas
      ref={canvasRef}
      className="balls"
      data-featuring={featured.length > 0 ? '' : undefined}
      aria-hidden="true"
    />
  );
}
