import { parseArgs } from 'node:util';

export const HELP = `Serves the Tip to Tail course on this computer.

Usage: tip-to-tail [options]

  -p, --port <number>   The port to listen on; 0 picks a free one (default 4173)
      --host <address>  The address to listen on (default 127.0.0.1)
  -h, --help            Show this help
  -v, --version         Show the version`;

export interface Options {
  port: number;
  host: string;
  help?: boolean;
  version?: boolean;
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p', default: '4173' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, but is "${values.port}"`);
  }
  // Node would take an empty host to mean every address.
  if (values.host.trim() === '')
    throw new Error('--host must be an address, such as 127.0.0.1, but is empty');
  return { ...values, port: Number(values.port) };
}
