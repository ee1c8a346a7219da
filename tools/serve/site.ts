import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site as a good static host would. */
export function serveSite(folder: string): RequestListener {
  if (!existsSync(join(folder, '404.html')))
    throw new Error('The site has not been built. Run "npm run build" first');
  const notFound = readFileSync(join(folder, '404.html'));
  const files = sirv(folder, {
    etag: true,
    // The build writes the compressed copies.
    brotli: true,
    gzip: true,
    // Looks for each file when it is asked for. A list made at the start would be wrong after a rebuild.
    dev: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  return (request, response) => {
    const [, page, query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    // A page's relative addresses need its trailing slash.
    if (page && existsSync(join(folder, page, 'index.html'))) {
      response.writeHead(301, { Location: `${page.split('/').at(-1)}/${query}` }).end();
      return;
    }
    // Nothing here is read in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(
      request,
      response,
      () => void response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFound),
    );
  };
}
