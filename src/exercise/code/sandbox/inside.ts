// Runs inside the worker, before any of the reader's code.
import type { Report, Thrown } from './messages.ts';
import { clip, show } from './values.ts';

/**
 * The policy in frame.ts is what blocks the network. Removing these as well makes the attempt fail at once,
 * on its own line, and closes what a policy does not cover: the site's storage, and flooding the page.
 */
const REMOVED = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker
  FontFace fonts Notification navigator caches indexedDB webkitRequestFileSystem webkitRequestFileSystemSync
  webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL BroadcastChannel postMessage close
  setTimeout setInterval requestAnimationFrame reportError`.split(/\s+/);

export const MOST_LOG_LINES = 50;

export interface Inside<Request, Reply> {
  reply(reply: Reply): void;
  listen(handle: (request: Request) => void): void;
  /** Allows another `MOST_LOG_LINES` lines. */
  renewLog(): void;
}

export function describeThrown(error: unknown): Thrown {
  if (!(error instanceof Error)) return { message: show(error), stack: '' };
  return { message: show(error), stack: String(error.stack).slice(-4000) };
}

export function lockDown<Request, Reply>(): Inside<Request, Reply> {
  const post: (report: Report<Reply>) => void = globalThis.postMessage.bind(globalThis);
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of REMOVED) Reflect.deleteProperty(holder, name);
  }

  let lines = 0;
  function log(...values: unknown[]): void {
    lines++;
    if (lines === MOST_LOG_LINES + 1) post({ type: 'logFull' });
    if (lines > MOST_LOG_LINES) return;
    const text = values.map((value) => (typeof value === 'string' ? clip(value) : show(value))).join(' ');
    post({ type: 'log', text: clip(text) });
  }
  for (const method of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'] as const)
    console[method] = log;

  post({ type: 'started' });
  return {
    reply: (reply) => post({ type: 'reply', reply }),
    renewLog: () => void (lines = 0),
    listen: (handle) =>
      globalThis.addEventListener('message', ({ data }) => {
        try {
          handle(data);
        } catch (error) {
          post({ type: 'thrown', thrown: describeThrown(error) });
        }
      }),
  };
}
