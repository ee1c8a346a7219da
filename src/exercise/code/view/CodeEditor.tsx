import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useAwake } from '../../view/useAwake.ts';
import type { Editor } from './codemirror.ts';

interface Props {
  source: string;
  label: string;
  helpId: string;
  /** A new object marks the line afresh. */
  fault: { line: number | null } | null;
  onEdit(source: string): void;
  onRun(): void;
}

/** A plain text box, which CodeMirror replaces once it is on screen or focused. If that fails, it stays. */
export function CodeEditor({ source, label, helpId, fault, onEdit, onRun }: Props): ReactElement {
  const hostRef = useRef<HTMLDivElement>(null);
  const boxRef = useRef<HTMLTextAreaElement>(null);
  const isAwake = useAwake();
  const [isWanted, setWanted] = useState(false);
  const [editor, setEditor] = useState<Editor>();
  const edit = useEffectEvent(onEdit);
  const run = useEffectEvent(onRun);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setWanted(true);
    });
    if (hostRef.current) observer.observe(hostRef.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isWanted) return;
    let made: Editor | undefined;
    import('./codemirror.ts').then(
      ({ createEditor }) => {
        const [host, box] = [hostRef.current, boxRef.current];
        if (!host || !box) return;
        made = createEditor(host, {
          text: box.value,
          label,
          helpId,
          onEdit: (text) => edit(text),
          onRun: () => run(),
        });
        if (document.activeElement === box) made.focusAt(box.selectionStart);
        // At once, or a frame would show both the box and the editor.
        flushSync(() => setEditor(made));
      },
      () => setWanted(false),
    );
    return () => made?.destroy();
  }, [isWanted, label, helpId]);

  // Before the next keystroke can arrive, or that keystroke would be overwritten.
  useLayoutEffect(() => editor?.setText(source), [editor, source]);
  useEffect(() => editor?.markLine(fault?.line ?? null), [editor, fault]);

  return (
    <div className="code-editor" ref={hostRef}>
      {!editor && (
        <textarea
          ref={boxRef}
          aria-label={label}
          aria-describedby={helpId}
          value={source}
          rows={source.split('\n').length}
          readOnly={!isAwake}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          onFocus={() => setWanted(true)}
          onChange={({ target }) => onEdit(target.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onRun()}
        />
      )}
    </div>
  );
}
