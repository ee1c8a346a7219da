import { valueOf, type Format, type Values } from './fill.ts';
import { MINUS } from './numbers.ts';

/** How a slot shows its value. A sign and a size together make a term, so there is no "+ −3". */
export type SlotForm = 'value' | 'factor' | 'sign' | 'size';

export function slotAttributes(name: string, form: SlotForm): string {
  return `data-slot="${name}" data-form="${form}"`;
}

export function slotText(text: string, form: SlotForm): string {
  const isNegative = text.startsWith(MINUS);
  if (form === 'sign') return isNegative ? MINUS : '+';
  if (form === 'size') return isNegative ? text.slice(1) : text;
  return form === 'factor' && isNegative ? `(${text})` : text;
}

/** Puts values into the empty slots of typeset HTML. */
export function fillSlots(html: string, values: Values, format: Format): string {
  return html.replace(/data-slot="(\w+)" data-form="(\w+)">/g, (opening, name: string, form: SlotForm) => {
    const text = slotText(valueOf(values, name, format), form);
    return opening + text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  });
}
