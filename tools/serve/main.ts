#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { HELP, readOptions, type Options } from './options.ts';
import { serveSite } from './site.ts';

const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function fail(message: string): void {
  console.error(`tip-to-tail: ${message}`);
  process.exitCode = 1;
}

function serve({ port, host }: Options): void {
  const server = createServer(serveSite(inPackage('dist')));
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE') fail(`port ${port} is already in use. Choose another with --port.`);
    else if (code === 'EACCES')
      fail(`you may not listen on port ${port}. Choose one above 1023 with --port.`);
    else fail(`cannot listen on "${host}". --host must be an address of this computer (${message}).`);
  });
  server.listen(port, host, () => {
    const name = host.includes(':') ? `[${host}]` : host;
    console.log(
      `Tip to Tail is at http://${name}:${(server.address() as AddressInfo).port}/\nPress Ctrl+C to stop.`,
    );
  });
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
  else serve(options);
} catch (error) {
  fail(`${(error as Error).message}\nRun "tip-to-tail --help" for the options.`);
}
