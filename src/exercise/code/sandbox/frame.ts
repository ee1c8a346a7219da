/** Nothing may be loaded or contacted, and no string may become code. Only the worker itself can start. */
const POLICY = "default-src 'none'; worker-src blob:";

let opening: Promise<typeof globalThis> | undefined;

/**
 * A worker made from a blob takes the policy of the document that made it. The page's own policy has to
 * allow its own host, so workers are made by an empty frame with a stricter one.
 */
function strictFrame(): Promise<typeof globalThis> {
  return (opening ??= new Promise((resolve) => {
    const frame = document.createElement('iframe');
    frame.hidden = true;
    frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.onload = () => resolve(frame.contentWindow as unknown as typeof globalThis);
    document.body.append(frame);
  }));
}

/** The part of a Worker that the sandbox needs. */
export interface Thread {
  post(message: unknown): void;
  end(): void;
}

export interface ThreadEvents {
  message(data: unknown): void;
  error(message: string, line: number): void;
}

export async function startThread(script: string, events: ThreadEvents): Promise<Thread> {
  const { Blob, URL, Worker } = await strictFrame();
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => events.message(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.error(event.message ?? '', event.lineno);
  };
  return {
    post: (message) => worker.postMessage(message),
    end() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
