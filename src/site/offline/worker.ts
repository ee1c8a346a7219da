// The service worker. It holds one whole release, and swaps to the next only when all of that has arrived.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** Filled in by the build. */
declare const RELEASE: PrecacheEntry[];
/** The little that this needs of a type whose library cannot be loaded beside the DOM's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
};
type WorkerEvent = Parameters<PrecacheController['install']>[0] & { waitUntil(work: Promise<unknown>): void };

const { scope } = self.registration;
const CURRENT = `tip-to-tail current ${scope}`;
const PREVIOUS = `tip-to-tail previous ${scope}`;
const release = new PrecacheController({ cacheName: CURRENT });
release.addToCacheList(RELEASE);

/** Tabs that are still open on the outgoing release will go on asking for its scripts. */
async function keepOutgoingAssets(): Promise<void> {
  const current = await caches.open(CURRENT);
  const outgoing = (await current.keys()).filter(
    ({ url }) => url.startsWith(`${scope}assets/`) && !release.getCacheKeyForURL(url),
  );
  if (outgoing.length === 0) return;
  await caches.delete(PREVIOUS);
  const previous = await caches.open(PREVIOUS);
  for (const request of outgoing) {
    const response = await current.match(request);
    if (response) await previous.put(request, response);
  }
}

self.addEventListener('install', (event) =>
  event.waitUntil(release.install(event).then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(
    keepOutgoingAssets()
      .then(() => release.activate(event))
      .then(() => self.clients.claim()),
  ),
);

registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
// A page's relative addresses need its trailing slash, which a host would add.
registerRoute(
  ({ url }) => release.getCacheKeyForURL(`${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
// In either cache, because a request may come while the outgoing scripts are still being moved.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
