import { parseNumeral } from '../../nlp/numerals.ts';
import { isParagraph, type SourceLine } from './line.ts';

const BULLET = /^(?:[-*+–] +|[▢☐•●▪■◆◇○·✓✔√] *)(?=\S)/;
const NUMBER =
  /^(?:(\d{1,3})(?:[.．](?!\d)|[、)）])|[(（](\d{1,3})[)）]|(?:step|步[骤驟]) ?(\d{1,2})\b[.:：、]?|第(\d{1,2}|[一二三四五六七八九十]{1,3})步[:：、，,]?|[(（]([一二三四五六七八九十]{1,3})[)）]|([一二三四五六七八九十]{1,3})、|([①-⑳])) *(?=\S)/i;

const numberOf = (numeral: string): number =>
  /[①-⑳]/.test(numeral) ? numeral.charCodeAt(0) - '①'.charCodeAt(0) + 1 : parseNumeral(numeral);

/** The number or bullet that a line begins with. Markers of one `style` make one list. */
export function typedMarker(text: string): { lead: number; number: number | undefined; style: string } | undefined {
  const bullet = BULLET.exec(text);
  if (bullet) return { lead: bullet[0].length, number: undefined, style: text.charAt(0) };
  const match = NUMBER.exec(text);
  const at = match?.findIndex((group, i) => i > 0 && group) ?? 0;
  return match ? { lead: match[0].length, number: numberOf(match[at] ?? ''), style: String(at) } : undefined;
}

/** A numbered paragraph may have this many others below it before the next number. */
const MAX_GAP = 4;

/** The lines between two items belong to the first. If it has any, the second has its paragraph too. */
function markItemText(lines: SourceLine[], first: number, second: number, gap = 0): void {
  const between = lines.slice(first + 1, second - gap);
  for (const line of between) line.inItem = true;
  const next = lines[second + 1];
  if (next && isParagraph(next) && !typedMarker(next.text) && between.length && between.every(isParagraph))
    next.inItem = true;
}

type Marker = NonNullable<ReturnType<typeof typedMarker>>;
interface MarkedLine {
  at: number;
  line: SourceLine;
  marker: Marker;
}

/** `open` has the latest line of each style, outermost list first. The new line joins it. */
function markTypedItem(lines: SourceLine[], open: MarkedLine[], { at, line, marker }: MarkedLine): void {
  if (at - (open.at(-1)?.at ?? at) > MAX_GAP + 1) open.length = 0;
  const depth = open.findIndex((other) => other.marker.style === marker.style);
  const previous = depth < 0 ? undefined : open.splice(depth)[0];
  const outer = open.filter((other) => other.line.item || other.marker.number === 1).length;
  open.push({ at, line, marker });
  if (!previous || (marker.number ? marker.number - 1 !== previous.marker.number : at - previous.at > 1)) return;
  previous.line.item = { depth: outer, number: previous.marker.number, lead: previous.marker.lead };
  line.item = { depth: outer, number: marker.number, lead: marker.lead };
  markItemText(lines, previous.at, at);
}

/** Makes list items of paragraphs that begin with consecutive numbers, or with the same bullet. */
export function markTypedLists(lines: SourceLine[]): void {
  let open: MarkedLine[] = [];
  let post: SourceLine['post'];
  lines.forEach((line, at) => {
    if (line.level || line.post !== post) open = [];
    post = line.post;
    const marker = line.level || line.code || line.row ? undefined : typedMarker(line.text);
    if (!marker) return;
    const { item } = line;
    if (!item && !line.inItem) markTypedItem(lines, open, { at, line, marker });
    // A bulleted list whose numbers are typed.
    else if (item && item.number === undefined && !item.lead)
      line.item = { depth: item.depth, number: marker.number, lead: marker.number ? marker.lead : 0 };
  });
}

const LONE_NUMBER = /^(?:step |步[骤驟] ?)?0?(\d\d?)[.:、：]?$/i;

/** Joins step numbers that stand on lines of their own, from 1 on, to the paragraphs below them. */
export function withJoinedNumbers(lines: SourceLine[]): SourceLine[] {
  const numbers = lines.map(({ text, code, row }, at) => {
    if (text.length >= 10 || code || row) return 0;
    const next = lines[at + 1];
    const isLone = next && isParagraph(next) && !LONE_NUMBER.test(next.text);
    return isLone ? Number(LONE_NUMBER.exec(text)?.[1] ?? 0) : 0;
  });
  if (!numbers.includes(1)) return lines;
  const places = numbers.flatMap((number, at) => (number ? [at] : []));
  const joined = new Set<number>();
  places.forEach((at, i) => {
    const [before = -1, after = -1] = [places[i - 1], places[i + 1]];
    const number = numbers[at] ?? 0;
    if (number === 1 ? numbers[after] !== 2 : !joined.has(before) || numbers[before] !== number - 1) return;
    joined.add(at);
    Object.assign(lines[at + 1] ?? {}, { item: { depth: 0, number }, inItem: false });
    if (number > 1 && at - before <= MAX_GAP + 2) markItemText(lines, before + 1, at + 1, 1);
  });
  return joined.size ? lines.filter((_, at) => !joined.has(at)) : lines;
}

/** What stands between one number and the next belongs to the earlier item, even where the markup ends the list. */
export function joinInterruptedLists(lines: SourceLine[]): void {
  let last = -1;
  lines.forEach(({ item, level, post }, at) => {
    if (last >= 0 && (level || post !== lines[last]?.post)) last = -1;
    if (item?.number === undefined || item.depth) return;
    if (last >= 0 && lines[last]?.item?.number === item.number - 1 && at - last <= 3 * MAX_GAP) {
      const between = lines.slice(last + 1, at);
      const deeper = between.some((line) => line.item?.depth === 0) ? 1 : 0;
      for (const line of between) {
        if (line.item) line.item = { ...line.item, depth: line.item.depth + deeper };
        else line.inItem = true;
      }
    }
    last = at;
  });
}
