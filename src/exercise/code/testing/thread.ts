import vm from 'node:vm';
import type { Thread, ThreadEvents } from '../sandbox/frame.ts';

const DELIVER = new vm.Script('receive({ data: request })');
let compiler: vm.Context | undefined;

/** Stands in for the browser's worker, which the browser tests cover. Code that hangs just falls silent. */
export async function startThread(script: string, events: ThreadEvents): Promise<Thread> {
  const isCompiler = script.endsWith('compiler.serve();');
  // Starting the compiler afresh each time would take most of the tests' time.
  const scope = (isCompiler && compiler) || vm.createContext({});
  scope.events = events;
  if (scope === compiler) events.message({ type: 'started' });
  else {
    scope.postMessage = (data) => scope.events.message(structuredClone(data));
    scope.addEventListener = (_, listener) => (scope.receive = listener);
    try {
      vm.runInContext(script, scope, { filename: 'blob' });
    } catch (error) {
      queueMicrotask(() => events.error(error.message, Number(/^blob:(\d+)/.exec(error.stack)[1])));
    }
  }
  if (isCompiler) compiler = scope;
  return {
    end() {},
    post(request) {
      scope.request = request;
      try {
        if (scope.receive) DELIVER.runInContext(scope, { timeout: 1500 });
      } catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
        if (isCompiler) compiler = undefined;
      }
    },
  };
}
