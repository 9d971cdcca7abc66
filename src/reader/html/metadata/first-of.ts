/** The first result that `read` gives. Later items are not read. */
export function firstOf<T, R>(items: Iterable<T>, read: (item: T) => R | undefined | false): R | undefined {
  for (const item of items) {
    const found = read(item);
    if (found) return found;
  }
  return undefined;
}
