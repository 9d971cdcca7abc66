import { foldAligned } from '../../nlp/letters.ts';
import { escapeRegExp } from '../../nlp/patterns.ts';
import { addsFigure } from './check/figures.ts';
import { isPromptInjection } from './prompt-injection.ts';

/** Anything that a chat would turn into a link or a ping. */
const ADDRESS =
  /[a-z]{2,12}:\/\/[!-~]{0,300}|@[a-z\d_]{2,40}|(?<![a-z\d-])[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}(?:\/[!-~]{0,300})?/g;
const MARKUP = /<\/?[a-z|][^<>]{0,80}>|```|\]\(/g;
/** Inline code and command-line options, which a reader would copy. */
const CODE = /(?<=`)[^`\s][^`]{0,200}(?=`(?!\w))|(?<![\w-])--?[a-z][\w-]{0,40}/g;

/** Whether a model's text has an address, markup, code or a figure that its material has not, or gives orders itself. */
export function isUngrounded(text: string, material: string): boolean {
  const [said, given] = [foldAligned(text), foldAligned(material)];
  const marks = [ADDRESS, MARKUP, CODE].flatMap((pattern) => said.match(pattern) ?? []);
  const isGiven = (mark: string) =>
    new RegExp(`(?<![a-z\\d-])${escapeRegExp(mark.replace(/[.,;:!?)]+$/, ''))}(?![a-z\\d-])`).test(given);
  return !marks.every(isGiven) || addsFigure(said, given) || isPromptInjection(text);
}
