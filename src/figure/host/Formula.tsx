import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { steady, type Values } from '../../text/fill.ts';
import { fillSlots, slotText, type SlotForm } from '../../text/slots.ts';
import { shapeOf } from './Cell.tsx';

/** The widths of KaTeX's characters, in ems. Every digit is half an em. */
const WIDTHS: Record<string, number> = {
  '.': 0.278,
  ',': 0.278,
  ' ': 0.25,
  '[': 0.278,
  ']': 0.278,
  '(': 0.389,
  ')': 0.389,
  '−': 0.778,
  '+': 0.778,
};

const widthOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + (WIDTHS[character] ?? 0.5), 0);

interface Props {
  /** From `typeset`. Give the element a new key to show another formula. */
  html: string;
  values: Values;
  /** While set, a slot grows but never shrinks, so the symbols around it hold still, and the MathML waits. */
  isChanging?: boolean;
}

interface Slot {
  element: HTMLElement;
  name: string;
  form: SlotForm;
  /** Replacing this node, and not only its value, would make the browser restyle the whole formula. */
  node: Text;
  /** A slot for the eye is a cell, as in Cell.tsx. One in the MathML has no shape. */
  shape?: string;
}

function prepareSlot(element: HTMLElement): Slot {
  const node = new Text(element.textContent);
  const slot = { element, node, name: element.dataset.slot ?? '', form: element.dataset.form as SlotForm };
  element.replaceChildren(node);
  if (element.localName !== 'span') return slot;
  element.appendChild(Object.assign(document.createElement('span'), { className: 'digits' })).append(node);
  return { ...slot, shape: '' };
}

/** A formula typeset at build time, whose numbers change in place. */
export function Formula({ html, values, isChanging = false }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const slots = useRef<Slot[]>(null);
  const [firstHtml] = useState(() => ({ __html: fillSlots(html, values, steady) }));

  useLayoutEffect(() => {
    slots.current ??= [...(ref.current?.querySelectorAll<HTMLElement>('[data-slot]') ?? [])].map(prepareSlot);
    // Making the cells is dear, so a formula keeps them for the next drag.
    if (isChanging) ref.current?.toggleAttribute('data-cells', true);
    for (const slot of slots.current) {
      if (isChanging && slot.shape === undefined) continue;
      const text = slotText(slot.name, slot.form, values, steady);
      if (slot.node.data !== text) slot.node.data = text;
      if (slot.shape === undefined || slot.shape === shapeOf(text)) continue;
      if (!isChanging || widthOf(text) > widthOf(slot.shape))
        slot.element.dataset.shape = slot.shape = shapeOf(text);
    }
  }, [values, isChanging]);

  return <div className="formula" ref={ref} dangerouslySetInnerHTML={firstHtml} />;
}
