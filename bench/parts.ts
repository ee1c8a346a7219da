import { printMachine } from './report.ts';

/** Runs the parts that are named, or all of them if none is. */
export async function runParts(
  parts: Record<string, () => unknown>,
  names: readonly string[],
): Promise<void> {
  const known = Object.keys(parts);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exitCode = 2;
    return;
  }
  printMachine();
  for (const name of names.length > 0 ? names : known) await parts[name]?.();
}
