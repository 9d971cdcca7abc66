import { foldAligned } from '../assess/letters.ts';
import { isPlanted } from './planted.ts';

/** Anything that a chat would turn into a link or a ping. */
const ADDRESS =
  /[a-z]{2,12}:\/\/[!-~]{0,300}|@[a-z\d_]{2,40}|(?<![a-z\d-])[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.[a-z]{2,24}(?:\/[!-~]{0,300})?/g;
const MARKUP = /<\/?[a-z|][^<>]{0,80}>|```|\]\(/g;
const FIGURE = /\d+(?:[.,]\d+)*/g;

/** The amounts in a folded text. */
export const figuresIn = (folded: string): number[] =>
  (folded.match(FIGURE) ?? []).map((figure) => Number.parseFloat(figure.replaceAll(',', '')));

/** Whether a model's text has an address, markup or a figure that its material has not, or gives orders itself. */
export function invents(text: string, material: string): boolean {
  const [said, given] = [foldAligned(text), foldAligned(material)];
  const marks = [...(said.match(ADDRESS) ?? []), ...(said.match(MARKUP) ?? [])];
  const figures = new Set(figuresIn(given));
  return (
    marks.some((mark) => !given.includes(mark.replace(/[.,;:!?)]+$/, ''))) ||
    figuresIn(said).some((figure) => !figures.has(figure)) ||
    isPlanted(text)
  );
}
