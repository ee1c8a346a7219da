/** A localStorage whose contents can be looked at, and which can be made full. */
export function fakeStorage(initial = {}) {
  const items = new Map(Object.entries(initial));
  const storage = {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (storage.full) throw new DOMException('full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  return storage;
}
