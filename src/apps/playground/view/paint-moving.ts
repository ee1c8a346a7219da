// What moves has a canvas of its own: a thousand marks a frame would be too slow, and would repaint every wall.
import type { Ball, Vec2 } from '../../../core/types.ts';
import { isZero, scale, vec, ZERO } from '../../../core/vec2.ts';
import { span } from '../../../figure/camera.ts';
import type { Palette } from '../../../figure/draw/paint.ts';
import { FEW_BALLS, TRAIL_SECONDS, type Moment } from '../model/moment.ts';
import { middleOf } from '../model/moving-walls.ts';
import { canMove, type Scene } from '../model/scene.ts';
import { exact } from './exact.ts';
import { CAMERA, TONE_OF_KIND, toneOfBall } from './marks.ts';

/** How much each ball of a pile shows above the last, in radii. */
const PILE_STEP = 0.3;
const THINNEST = 0.05;
const PIVOT_RADIUS = 0.08;
const RIPPLE = { seconds: 0.35, radius: 0.9 };

export interface MovingPicture {
  scene: Scene;
  moment: Moment;
  /** The balls that the table draws itself. The rest fade behind them. */
  featured: readonly number[];
}

/** Of balls that pass through each other, those that have stopped on one spot are shown stacked like coins. */
export function piled(balls: readonly Ball[]): Vec2[] {
  const heights = new Map<string, number>();
  return balls.map(({ position, velocity, radius }) => {
    if (!isZero(velocity)) return position;
    const spot = `${Math.round(position.x * 1e4)} ${Math.round(position.y * 1e4)}`;
    const height = heights.get(spot) ?? 0;
    heights.set(spot, height + PILE_STEP * radius);
    return height === 0 ? position : vec(position.x, position.y + height);
  });
}

export function paintMoving(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  { scene, moment, featured }: MovingPicture,
  palette: Palette,
): void {
  const { width } = context.canvas;
  const unit = width / span(CAMERA.bounds.x);
  const origin = scale(CAMERA.project(ZERO), width);
  const toPixels = ({ x, y }: Vec2): Vec2 => ({ x: origin.x + unit * x, y: origin.y - unit * y });
  const ring = (center: Vec2, radius: number): void => {
    const { x, y } = toPixels(center);
    context.beginPath();
    context.arc(x, y, radius * unit, 0, 2 * Math.PI);
    // A closed arc is filled as a circle, which is quicker than as a path.
    context.closePath();
  };
  const colourOf = (index: number): string => palette[toneOfBall(index, moment.balls.length)];

  context.clearRect(0, 0, width, width);
  moment.trails.forEach((trail, index) => {
    if (featured.length > 0) return;
    context.strokeStyle = colourOf(index);
    trail.forEach(({ at, time, struck }, step) => {
      const age = moment.time - time;
      const [from, to] = [toPixels(trail[step - 1]?.at ?? at), toPixels(at)];
      const freshness = 1 - age / TRAIL_SECONDS;
      context.globalAlpha = 0.45 * freshness;
      context.lineWidth = 0.2 * unit * freshness;
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      context.stroke();
      if (!struck || age >= RIPPLE.seconds) return;
      context.globalAlpha = 0.7 * (1 - age / RIPPLE.seconds);
      context.lineWidth = 0.06 * unit;
      ring(struck, (RIPPLE.radius * age) / RIPPLE.seconds);
      context.stroke();
    });
  });

  context.globalAlpha = 1;
  context.save();
  context.lineCap = 'round';
  context.fillStyle = palette.paper;
  scene.walls.forEach((rest, index) => {
    if (!canMove(rest)) return;
    const wall = moment.moved.get(index) ?? rest;
    const [from, to] = [toPixels(wall.start), toPixels(wall.end)];
    context.strokeStyle = palette[TONE_OF_KIND[rest.kind ?? 'wall']];
    context.lineWidth = 2 * Math.max(rest.radius ?? 0, THINNEST) * unit;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
    if (rest.kind === 'piston') return;
    ring(rest.kind === 'flipper' ? wall.start : middleOf(wall), PIVOT_RADIUS);
    context.fill();
  });
  context.restore();

  context.strokeStyle = palette.paper;
  context.lineWidth = 0.02 * unit;
  let colour = '';
  const centers = scene.ballsCollide ? undefined : piled(moment.balls);
  moment.balls.forEach(({ position, radius, mass = 1, isPocketed }, index) => {
    if (isPocketed || featured.includes(index)) return;
    const center = centers?.[index] ?? position;
    if (colour !== colourOf(index)) context.fillStyle = colour = colourOf(index);
    ring(center, radius);
    context.fill();
    if (center !== position) context.stroke();
    if (mass === 1 || (moment.balls.length > FEW_BALLS && radius < 1)) return;
    const { x, y } = toPixels(center);
    Object.assign(context, {
      font: `600 ${radius * unit}px sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillStyle = colour = palette.paper;
    context.fillText(exact(mass), x, y, 1.6 * radius * unit);
  });
}
