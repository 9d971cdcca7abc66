/** What an element's name says about it. */
export interface Tag {
  name: string;
  /** It begins and ends a line. */
  breaks: boolean;
  /** Its text is not read. */
  isSilent: boolean;
  isMath: boolean;
  /** 1 to 6 for a heading, else 0. */
  level: number;
}

/** V8 compares property keys by address, and other strings letter by letter. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0] as string;
const names = (list: string): Set<string> => new Set(list.split(/\s+/).map(interned));

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const SECTIONS = `address article aside blockquote details div dl fieldset figcaption figure footer form header hr main
  nav ol p pre section table ul`;

const BREAKS = names(`${HEADINGS} ${SECTIONS} body br caption center dd dialog dt legend li menu noscript summary td
  template th tr`);
const SILENT = names(`annotation audio canvas datalist iframe noembed noframes rp rt rtc script select style svg
  textarea title video`);
const OTHERS = names(`a abbr b button cite code del em font head html i img input ins kbd label link meta option picture
  s small source span strong sub sup tbody thead time u`);

const describe = (name: string): Tag => ({
  name: interned(name),
  breaks: BREAKS.has(name),
  isSilent: SILENT.has(name),
  isMath: name === 'math' || name.endsWith(':math'),
  level: /^h\d$/.test(name) ? Number(name[1]) : 0,
});

const USUAL = new Map([...BREAKS, ...SILENT, ...OTHERS].map((name) => [name, describe(name)]));

export const tagNamed = (name: string): Tag => USUAL.get(name) ?? describe(name);
