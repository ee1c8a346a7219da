import { firstImpact } from '../../../src/core/impact.ts';
import { reflect } from '../../../src/core/reflect.ts';
import { routeOf } from '../../../src/core/route.ts';
import type { Vec2 } from '../../../src/core/types.ts';
import { add, advance, normalize, scale, subtract, vec } from '../../../src/core/vec2.ts';
import {
  arc,
  arrow,
  circle,
  clamp,
  degrees,
  fill,
  line,
  plane,
  polygon,
  ray,
  type FigureDefinition,
  type Marks,
  type Panel,
} from '../../../src/figure/index.ts';
import { aim, sidesOf } from '../game/arena.ts';
import type Text from './en.ts';

const RADIUS = 0.35;
const HALF_WIDTH = 2;
const UP = vec(0, 1);
const SPEED = 2.2;
/** The ball always comes down here; only its slant and the paddle change. */
const LANDING = vec(5, 1.2 + RADIUS);
const BRICK = sidesOf(vec(1, 6), 2, 0.9);

function hitsBrick(velocity: Vec2): boolean {
  return BRICK.some((side) => firstImpact(routeOf({ position: LANDING, velocity, radius: RADIUS }), side));
}

const slant = ({ x, y }: Vec2): string => degrees(Math.atan2(x, y));

export const paddleAim: FigureDefinition<{ paddle: number; ball: Vec2 }, (typeof Text)['paddle-aim']> = {
  initial: { paddle: 4.5, ball: vec(2, 4.5) },
  handles: {
    ball: {
      tone: 'ink',
      at: ({ ball }) => ball,
      move: (state, { x, y }) => ({ ...state, ball: vec(x, Math.max(y, 3)) }),
    },
    paddle: {
      tone: 'b',
      panel: 1,
      at: ({ paddle }) => vec(paddle, 0.8),
      move: (state, { x }) => ({ ...state, paddle: clamp(x, [2, 8]) }),
    },
  },
  presets: { straight: { ball: vec(5, 5.5) } },
  formulas: {
    angle: String.raw`\tone{result}{\theta} = 60^\circ \times u = 60^\circ \times \factor{u} = \tone{result}{\val{theta}}`,
  },
  scene({ paddle, ball }, text) {
    const u = (LANDING.x - paddle) / HALF_WIDTH;
    const isCaught = Math.abs(u) <= 1;
    const incoming = scale(normalize(subtract(LANDING, ball)), SPEED);
    const [mirror, aimed] = [reflect(incoming, UP), aim(u, SPEED)];

    const bounce = (velocity: Vec2): Marks => [
      line(LANDING, advance(LANDING, UP, 2.5), 'muted', { weight: 1, dash: 'dotted' }),
      arc(LANDING, UP, velocity, 'result', { pixels: 44 }),
      ray(LANDING, add(LANDING, velocity), 'result', { weight: 1.5, dash: 'dashed' }),
      circle(LANDING, RADIUS, 'impact', { fill: 0.25 }),
      arrow(LANDING, add(LANDING, velocity), 'result', { label: 'v′' }),
    ];
    const panel = (velocity: Vec2, title: string): Panel => {
      const isStruck = isCaught && hitsBrick(velocity);
      const marks = [
        polygon(
          BRICK.map(({ start }) => start),
          isStruck ? 'impact' : 'muted',
          { weight: isStruck ? 3 : 1.5, fill: isStruck ? 0.5 : 0.12 },
        ),
        polygon(
          sidesOf(vec(paddle - HALF_WIDTH, 0.8), 2 * HALF_WIDTH, 0.4).map(({ start }) => start),
          'b',
          { fill: 0.85 },
        ),
        (isCaught ? line : ray)(ball, LANDING, 'velocity', { weight: 1.5, dash: 'dashed' }),
        isCaught && bounce(velocity),
        circle(ball, RADIUS, 'ink', { fill: 0.06, part: 'ball' }),
        arrow(ball, advance(ball, incoming, 0.6), 'velocity', { label: 'v' }),
      ];
      return plane({ x: [0, 10], y: [0, 8] }, marks, { title });
    };

    const panels = [panel(mirror, text.mirror), panel(aimed, text.aimed)];
    if (!isCaught) return { panels, formulas: [], note: text.dropped, summary: text.dropped };
    const [mirrorResult = '', aimedResult = ''] = [mirror, aimed].map((velocity) =>
      hitsBrick(velocity) ? text.onTarget : text.offTarget,
    );
    return {
      panels,
      values: { u, theta: slant(aimed) },
      readouts: { mirror: { value: mirrorResult }, aimed: { value: aimedResult, tone: 'result' } },
      summary: fill(text.summary, {
        u,
        mirror: slant(mirror),
        aimed: slant(aimed),
        mirrorResult,
        aimedResult,
      }),
    };
  },
};
