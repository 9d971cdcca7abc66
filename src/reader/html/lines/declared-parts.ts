import type { BlockRole } from '../../../base/page.ts';
import type { SourceLine } from '../../blocks/line.ts';
import { isType, type LinkedDataItem, stringOf } from '../linked-data.ts';
import { keyOf } from '../text-key.ts';
import { markupLines } from './markup-lines.ts';

const MAX_ENTRIES = 100;
const MAX_PARTS = 60;
/** Two copies of a line often differ further on, by a note or a link. */
const KEY_LENGTH = 40;

/** A list that JSON-LD declares, or a question with its answer. */
type Part = SourceLine[];

/** The texts of a value that may be a string, a step, a section of steps, or a list of these. */
function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.slice(0, MAX_ENTRIES).flatMap(textsOf);
  if (!value || typeof value !== 'object') return markupLines(stringOf(value));
  const { itemListElement, text, name } = value as LinkedDataItem;
  return itemListElement
    ? textsOf(itemListElement)
    : [markupLines(stringOf(text) || stringOf(name)).join(' ')].filter(Boolean);
}

const listOf = (value: unknown, role: BlockRole): Part =>
  textsOf(value).map((text, at) => ({ text, role, item: { depth: 0, number: role === 'steps' ? at + 1 : undefined } }));

function partsOf(item: LinkedDataItem): Part[] {
  if (isType(item, /^(?:Recipe|HowTo)$/))
    return [
      listOf(item.recipeIngredient ?? item.supply, 'ingredients'),
      listOf(item.recipeInstructions ?? item.step, 'steps'),
    ];
  if (!isType(item, /^FAQPage$/)) return [];
  return [item.mainEntity]
    .flat()
    .slice(0, MAX_PARTS)
    .map((entry) => {
      const { name, acceptedAnswer } = (entry ?? {}) as LinkedDataItem;
      const [question] = textsOf(name);
      const answer = textsOf(([acceptedAnswer].flat()[0] as LinkedDataItem | undefined)?.text);
      if (!question || !answer.length) return [];
      return [
        { text: question, level: 3, role: 'question' },
        ...answer.map((text): SourceLine => ({ text, role: 'answer' })),
      ];
    });
}

const lineKey = ({ text }: SourceLine): string =>
  keyOf(text.slice(0, 200).replace(/^(?:step )?\d+[.、):] ?(?!\d)/i, '')).slice(0, KEY_LENGTH);

/**
 * Gives the lines their roles from Recipe, HowTo and FAQ data.
 * A part that the text lacks, as when a script draws the recipe card, is added at the end.
 */
export function withDeclaredParts(lines: SourceLine[], data: LinkedDataItem[]): SourceLine[] {
  const parts = data
    .filter((item) => isType(item, /^(?:Recipe|HowTo|FAQPage)$/))
    .slice(0, 5)
    .flatMap(partsOf);
  if (!parts.length) return lines;
  const byKey = new Map(lines.map((line) => [lineKey(line), line]));
  const textKey = keyOf(
    lines
      .map(({ text }) => text)
      .join('')
      .slice(0, 100_000),
  );
  const missing = parts.filter((part) => {
    const shown = part.map((line) => byKey.get(lineKey(line)));
    const isWhole = shown.every(Boolean);
    part.forEach(({ role, item, level }, at) => {
      const line = shown[at];
      if (!line || line.code || line.row || line.post !== undefined) return;
      if (level) Object.assign(line, { level: line.level || level, item: undefined });
      else if (item && isWhole && !line.item && !line.inItem && !line.level) line.item = item;
      else if (item) return;
      line.role = role;
    });
    const own = part.filter(({ level }) => !level);
    return own.filter((line) => textKey.includes(lineKey(line))).length < own.length / 2;
  });
  return [...lines, ...missing.flat()];
}
