/** A ref for an element that replaces the one the reader was in. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
