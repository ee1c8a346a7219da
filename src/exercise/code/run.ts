import type { Case } from './cases.ts';
import { type CodeId, type FunctionName, idsBefore } from './catalog.ts';
import checker from './sandbox/checker.ts?script';
import { type Fault, isFault } from './sandbox/fault.ts';
import type { Call, CheckReply, Returned } from './sandbox/messages.ts';
import { link } from './sandbox/link.ts';
import { exceptionFault, openSandbox } from './sandbox/sandbox.ts';

export interface LogLine {
  /** The index of the case that printed it, or null for the top level of the code. */
  during: number | null;
  /** Null marks where lines were left out. */
  text: string | null;
}

export interface Run {
  /** What stopped the code before any case. */
  fault?: Fault;
  missing?: FunctionName;
  /** In the order of the cases. It ends early if a case had to be stopped. */
  results: (Returned | Fault)[];
  log: LogLine[];
}

/** Earlier functions are the reference ones here, so a failure is always about this exercise. */
export async function runCases(id: CodeId, source: string, cases: Case[]): Promise<Run> {
  const run: Run = { results: [], log: [] };
  const layout = { before: checker, after: 'checker.serve(loadFunctions);' };
  const program = await link([...idsBefore(id), id], { [id]: source }, layout);
  if (isFault(program)) return { ...run, fault: program };

  return new Promise((resolve) => {
    let isLoaded = false;
    const sandbox = openSandbox<Call[], CheckReply>(program, {
      log: (text) => run.log.push({ during: isLoaded ? run.results.length : null, text }),
      fault: (fault) => resolve(isLoaded ? { ...run, results: [...run.results, fault] } : { ...run, fault }),
      reply(reply) {
        isLoaded = true;
        if (reply.type === 'loaded') run.missing = reply.missing ?? undefined;
        else
          run.results.push(reply.type === 'threw' ? exceptionFault(reply.thrown, program) : reply.returned);
        if (!run.missing && run.results.length < cases.length) return;
        sandbox.close();
        resolve(run);
      },
    });
    sandbox.ask(cases.map(({ task, input }) => ({ name: task.name, input })));
  });
}
