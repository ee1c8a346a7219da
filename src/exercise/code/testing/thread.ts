import vm from 'node:vm';
import type { Thread, ThreadEvents } from '../sandbox/frame.ts';

/** Stands in for the browser's worker, which the browser tests cover. Code that hangs just falls silent. */
export async function startThread(script: string, events: ThreadEvents): Promise<Thread> {
  const scope = vm.createContext({
    postMessage: (data) => events.message(structuredClone(data)),
    addEventListener: (_, listener) => (scope.receive = listener),
  });
  vm.runInContext(script, scope, { filename: 'blob' });
  return {
    end() {},
    post(request) {
      scope.request = request;
      try {
        vm.runInContext('receive({ data: request })', scope, { timeout: 3000 });
      } catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      }
    },
  };
}
