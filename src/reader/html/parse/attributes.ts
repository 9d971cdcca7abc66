/** The attributes that matter, with their entities. One fixed shape is much faster to fill and read than a dictionary. */
export const noAttributes = () => ({
  class: '',
  id: '',
  role: '',
  style: '',
  hidden: '',
  href: '',
  rel: '',
  type: '',
  start: '',
  title: '',
  name: '',
  property: '',
  content: '',
  itemprop: '',
  itemtype: '',
  datetime: '',
  alt: '',
  src: '',
  'data-src': '',
  width: '',
  height: '',
  reversed: '',
  value: '',
  colspan: '',
  rowspan: '',
  'http-equiv': '',
});
export type Attributes = ReturnType<typeof noAttributes>;
export type AttributeName = keyof Attributes;

const NAMES = new Map(Object.keys(noAttributes()).map((name) => [name, name as AttributeName]));

const LONGEST = Math.max(...[...NAMES.keys()].map(({ length }) => length));

export const attributeNamed = (written: string): AttributeName | undefined =>
  written.length > LONGEST ? undefined : (NAMES.get(written) ?? NAMES.get(written.toLowerCase()));

const WHEN_EMPTY = new Map(Object.entries({ href: '#', hidden: 'hidden', reversed: 'reversed' }));

export function setAttribute(attributes: Attributes, name: AttributeName, value: string): void {
  const text = value || (WHEN_EMPTY.get(name) ?? '');
  if (name === 'class') attributes.class = text;
  else attributes[name] = text;
}
