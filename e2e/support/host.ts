import { staticHost } from './static-host.ts';

/** Their names carry a hash, so a test that opens several pages need not fetch and compile them for each. */
function letAssetsBeKept({ url }, response) {
  if (url.startsWith('/course/assets/')) response.setHeader('Cache-Control', 'max-age=3600');
  return false;
}

staticHost(() => 'dist', letAssetsBeKept).listen(Number(process.argv[2]), '127.0.0.1');
