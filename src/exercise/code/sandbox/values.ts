const MOST_ITEMS = 12;
const MOST_CHARACTERS = 300;

export function clip(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** Any value as short code, however large or circular it is. */
export function show(value: unknown, digits?: number, depth = 3): string {
  if (typeof value === 'number') return String(digits ? Number(value.toPrecision(digits)) : value);
  if (typeof value === 'string') return JSON.stringify(clip(value));
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return clip(String(value));
  if (value instanceof Promise) return 'Promise';
  if (depth === 0) return '…';
  const inner = (item: unknown): string => show(item, digits, depth - 1);
  const list = (items: string[], size: number): string =>
    [...items, ...(size > MOST_ITEMS ? ['…'] : [])].join(', ');
  if (Array.isArray(value)) return clip(`[${list(value.slice(0, MOST_ITEMS).map(inner), value.length)}]`);
  const entries = Object.entries(value);
  const fields = entries.slice(0, MOST_ITEMS).map(([key, item]) => `${key}: ${inner(item)}`);
  return fields.length > 0 ? clip(`{ ${list(fields, entries.length)} }`) : '{}';
}

/** A case's input or answer, without the digits that rounding leaves. */
export function showRounded(value: unknown): string {
  return show(value, 6);
}

/** Keeps only what an answer can be made of, so that it is small and can be sent to the page. */
export function plainCopy(value: unknown, depth = 2): unknown {
  if (typeof value === 'number' || value === null || value === undefined) return value;
  if (typeof value !== 'object' || depth === 0) return clip(typeof value === 'string' ? value : typeof value);
  const fields = value as Record<string, unknown>;
  const keys = ['x', 'y', 'time', 'normal', 'position', 'velocity', 'radius'].filter((key) => key in fields);
  return Object.fromEntries(keys.map((key) => [key, plainCopy(fields[key], depth - 1)]));
}
