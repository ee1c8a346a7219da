// A plain static host that serves dist/ under /course/, and nothing outside it.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const files = sirv('dist', { dev: true });

createServer((request, response) => {
  const notFound = () =>
    response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync('dist/404.html'));
  if (!request.url.startsWith('/course/')) return notFound();
  request.url = request.url.slice('/course'.length);
  files(request, response, notFound);
}).listen(Number(process.argv[2]), '127.0.0.1');
