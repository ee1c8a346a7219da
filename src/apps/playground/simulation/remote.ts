// A step of the world cannot be interrupted, and a reader can build a table whose one step takes minutes.
// So it runs in a worker, which can be stopped. That also keeps the world out of the page's first download.
import type { Easel } from './easel.ts';
import type { Errand, Failure, Outcome, Reply, Runner } from './orders.ts';
import { unpackBalls } from './packing.ts';

const PATIENCE_MS = 4000;

/** After a failure, the next order starts a new worker and must say where to begin. */
export function createRemoteRunner(easel: Easel): Runner {
  let worker: Worker | undefined;
  return (order) =>
    new Promise((resolve) => {
      const { look } = easel;
      let timer: ReturnType<typeof setTimeout> | undefined;
      function finish(result: Outcome | Failure): void {
        clearTimeout(timer);
        if (typeof result === 'string') {
          worker?.terminate();
          worker = undefined;
        }
        resolve(result);
      }
      function send(): void {
        timer = setTimeout(() => finish('tooHeavy'), PATIENCE_MS);
        worker?.postMessage([order, look] satisfies Errand);
      }
      if (worker) send();
      worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Reply | 'ready'>) => {
        if (data === 'ready') return send();
        const [outcome, balls, picture] = data;
        outcome.moment.balls = unpackBalls(balls);
        if (look && picture) easel.offer(outcome.moment, look, picture);
        finish(outcome);
      };
      worker.onerror = () => finish(timer === undefined ? 'notLoaded' : 'failed');
    });
}
