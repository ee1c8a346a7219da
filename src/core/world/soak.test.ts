import { describe, expect, test } from 'vitest';
import { frame, soak, v } from './testing/tables.ts';

/** Raise it for a longer soak: `SOAK_TABLES=1000 npx vitest run soak`. */
const TABLES = Number(process.env.SOAK_TABLES ?? 12);
const views = [frame({}), frame({ angle: 1, size: 40, flip: -1 }), frame({ angle: 3, shift: v(1e4, 2e4) })];

describe.each([0, 0.5, 0.9, 1])('restitution %d', (restitution) => {
  describe.each([0, 10])('gravity %d', (gravity) => {
    test.each([
      [3, 600],
      [100, 150],
      [1e5, 3],
    ])('nothing leaks at %d radii a second', { timeout: 5000 * TABLES }, (speed, steps) => {
      for (let seed = 0; seed < TABLES; seed++) {
        const worst = soak({ seed, speed, restitution, gravity, steps, view: views[seed % 3] });
        const table = `table ${seed}`;
        expect(worst, table).toMatchObject({ escapes: 0, capped: 0 });
        expect(worst.sink, table).toBeLessThan(1e-6);
        expect(worst.energyRise, table).toBeLessThan(1e-6);
        expect(worst.speedChange, table).toBeLessThan(1e-9);
      }
    });
  });
});
