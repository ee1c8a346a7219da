import { staticHost } from './static-host.ts';

staticHost(() => 'dist').listen(Number(process.argv[2]), '127.0.0.1');
