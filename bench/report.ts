import { cpus, loadavg } from 'node:os';

type Row = readonly string[];

/** Three significant digits: the rest is noise. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function printMachine(): void {
  const load = (loadavg()[0] ?? 0).toFixed(1);
  console.log(`${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.version}, load average ${load}`);
}

export function printTable(title: string, heading: Row, rows: readonly Row[]): void {
  const all = [heading, ...rows];
  const widths = heading.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  console.log(`\n${title}`);
  for (const row of all) {
    const cells = widths.map((width, column) => (row[column] ?? '')[column ? 'padStart' : 'padEnd'](width));
    console.log(`  ${cells.join('   ').trimEnd()}`);
  }
}

/** A miss makes the command fail, once everything has been measured. */
export function printTarget(target: string, measured: string, isMet: boolean): void {
  console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${target}: ${measured}`);
  if (!isMet) process.exitCode = 1;
}
