/** Long enough for the page's own loading to be over before the whole course is fetched behind it. */
const QUIET_MS = 2000;
const RELOADED = 'tip-to-tail.reloaded';

/** Keeps a copy of the site for use with no network. */
export function connectOffline(): void {
  if (import.meta.env.DEV) return;
  const home = document.querySelector<HTMLElement>('[data-site-root]')?.dataset.siteRoot;
  const register = (): void => {
    // A private window or a plain http host may refuse. The site then works, but only online.
    navigator.serviceWorker?.register(`${home}offline.js`).catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(register, QUIET_MS));
  addEventListener('vite:preloadError', () => void reloadIfOutdated().catch(() => undefined));
}

/** A page left open may ask for a script that a new release has removed. Drafts are saved as they are typed. */
async function reloadIfOutdated(): Promise<void> {
  const entry = import.meta.url;
  const { status } = await fetch(entry, { method: 'HEAD', cache: 'no-store' });
  if (status !== 404 || sessionStorage.getItem(RELOADED) === entry) return;
  sessionStorage.setItem(RELOADED, entry);
  location.reload();
}
