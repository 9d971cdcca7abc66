/** Reads each distinct text once: a page uses the same names and styles over and over. */
export function memoized(read: (text: string) => number, known = new Map<string, number>()): (text: string) => number {
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = read(text);
      known.set(text, value);
    }
    return value;
  };
}
