import type { ReactElement } from 'react';
import { addressOf, useRendering } from '../server/context.ts';
import { IconButton } from './IconButton.tsx';

export function SearchButton(): ReactElement {
  const { search } = useRendering().text;
  return (
    <IconButton
      data-search-button=""
      label={search.title}
      title={search.shortcut}
      aria-keyshortcuts="/ Control+K Meta+K"
    >
      <path
        d="M13.2 13.2 18.5 18.5M8.5 2a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.7"
      />
    </IconButton>
  );
}

/** Part of every page, so that it opens at once and loses no keystroke while the search itself loads. */
export function SearchDialog(): ReactElement {
  const rendering = useRendering();
  const { search } = rendering.text;
  return (
    <dialog
      className="search"
      aria-label={search.title}
      data-root={addressOf('/', rendering)}
      data-messages={JSON.stringify(search.messages)}
    >
      <div className="search-field" role="search">
        <input
          type="search"
          aria-label={search.title}
          placeholder={search.placeholder}
          autoComplete="off"
          maxLength={100}
        />
        <button type="button">{search.close}</button>
      </div>
      <p role="status" />
      <ol />
      <label>
        <input type="checkbox" /> {search.slash}
      </label>
    </dialog>
  );
}
