/** What an element's name says about it. */
export interface Tag {
  name: string;
  /** It has no content and no end tag. */
  isVoid: boolean;
  /** It begins and ends a line. */
  breaks: boolean;
  /** Its text is not read. */
  isSilent: boolean;
  isMath: boolean;
  /** 1 to 6 for a heading, else 0. */
  level: number;
  /** Whether its content is SVG or MathML, where `/>` closes an element. Absent if that is inherited. */
  isForeign: boolean | undefined;
  /** The open elements that its start tag closes. */
  closes: Set<string> | undefined;
}

/** V8 compares property keys by address, and other strings letter by letter. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0] as string;
const names = (list: string): Set<string> => new Set(list.split(/\s+/).map(interned));

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const SECTIONS = `address article aside blockquote details div dl fieldset figcaption figure footer form header hr main
  nav ol p pre section table ul`;
const CONTROLS = 'button datalist input select textarea';

const VOID = names(`area base basefont br col command embed frame hr img input isindex keygen link meta param source
  track wbr`);
const BREAKS = names(`${HEADINGS} ${SECTIONS} body br caption center dd dialog dt legend li menu noscript summary td
  template th tr`);
const SILENT = names(`annotation audio canvas datalist iframe noembed noframes rp rt rtc script select style svg
  textarea title video`);
const FOREIGN = names('math svg');
/** Elements of SVG and MathML that hold HTML again. */
const HOLDING_HTML = names('annotation-xml desc foreignobject mi mn mo ms mtext title');
const OTHERS = names(`a abbr b button cite code del em font head html i ins kbd label option picture s small span strong
  sub sup tbody thead time u`);

/** Pages may omit end tags. A start tag on the left closes the innermost element, if that is on the right. */
const CLOSES = new Map(
  Object.entries({
    [SECTIONS]: 'p',
    [HEADINGS]: `${HEADINGS} p`,
    [`${CONTROLS} output`]: `${CONTROLS} optgroup option`,
    optgroup: 'optgroup option',
    option: 'option',
    body: 'head',
    a: 'a',
    li: 'li',
    'dd dt': 'dd dt',
    'rp rt': 'rp rt',
    'tbody tfoot': 'tbody thead',
    tr: 'tr td th',
    td: 'td th thead',
    th: 'th',
  }).flatMap(([starts, closed]) => [...names(starts)].map((start) => [start, names(closed)])),
);

const describe = (name: string): Tag => ({
  name: interned(name),
  isVoid: VOID.has(name),
  breaks: BREAKS.has(name),
  isSilent: SILENT.has(name),
  isMath: name === 'math' || name.endsWith(':math'),
  level: /^h\d$/.test(name) ? Number(name[1]) : 0,
  isForeign: FOREIGN.has(name) || (HOLDING_HTML.has(name) ? false : undefined),
  closes: CLOSES.get(name),
});

const USUAL = new Map([...VOID, ...BREAKS, ...SILENT, ...OTHERS].map((name) => [name, describe(name)]));

export function tagNamed(written: string): Tag {
  const usual = USUAL.get(written);
  if (usual) return usual;
  const name = written.toLowerCase();
  return USUAL.get(name) ?? describe(name);
}
