// The scene's life outside the page: in storage, in the address bar and on the clipboard.
import { fromLink, isSceneLink, toLink } from '../formats/link.ts';
import { createSaver, load } from '../formats/saved.ts';
import type { Session } from '../model/session.ts';

const storage = (): Storage => localStorage;
const pageAddress = (): string => location.href.replace(/#.*/s, '');

export const linkTo = (session: Session): string => pageAddress() + toLink(session.scene);

/** Opens the saved scene and then any link, and saves each edit. Returns a function that stops it. */
export function keepScene(session: Session): () => void {
  const saved = load(storage);
  if (typeof saved === 'string') session.tell(saved === 'newer' ? 'savedNewer' : 'savedDamaged');
  else if (saved) session.open(saved, { canUndo: false });

  function followLink(): void {
    if (!isSceneLink(location.hash)) return;
    const scene = fromLink(location.hash);
    if (typeof scene === 'string') return session.tell(scene);
    session.open(scene, { canUndo: true });
    session.tell('opened');
  }
  followLink();

  const save = createSaver(storage);
  let hasWarned = false;
  session.onEdit = (scene) => {
    // Left in the address, the link would win over these edits at the next reload.
    if (isSceneLink(location.hash)) history.replaceState(null, '', pageAddress());
    const isSaved = save(scene);
    if (!isSaved && !hasWarned) session.tell('cannotSave');
    hasWarned = !isSaved;
  };
  addEventListener('hashchange', followLink);
  return () => removeEventListener('hashchange', followLink);
}

export async function copyLink(session: Session): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(session));
    session.tell('copied');
  } catch {
    session.tell('notCopied');
  }
}
