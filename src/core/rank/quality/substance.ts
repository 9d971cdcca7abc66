import { padding } from './cues.ts';

/** Past this many characters, more text says nothing more about depth. */
const MEASURED = 3000;
/** What a full-length page has of each. */
const FULL = { size: 2000, figures: 6, blocks: 8 };

/** Length in letters, a Chinese character counting as three, so that one threshold serves both languages. */
export const sizeOf = (text: string): number => Buffer.byteLength(text);

/** The number of different figures. */
const figuresIn = (text: string): number => new Set(text.match(/\d+(?:[.,]\d+)*/g)).size;

/** From 0 to 1: how much text, how many figures, and how many paragraphs or steps. */
export function depthOf(text: string): number {
  const head = text.slice(0, MEASURED);
  const share = (count: number, full: number) => Math.min(1, count / full);
  return (
    0.6 * share(sizeOf(head), FULL.size) +
    0.25 * share(figuresIn(head), FULL.figures) +
    0.15 * share(head.split('\n').length, FULL.blocks)
  );
}

const PHRASE = 6;
const REPETITION_SAMPLE = 1200;

/** From 0 to 1: the share of the opening text that repeats what it has already said. */
function repetitionOf(text: string): number {
  const head = text.slice(0, REPETITION_SAMPLE);
  const width = sizeOf(head) > 2 * head.length ? PHRASE : 3 * PHRASE;
  let probes = 0;
  let repeats = 0;
  for (let at = width; at + width <= head.length; at += width, probes++) {
    if (head.indexOf(head.slice(at, at + width)) < at) repeats++;
  }
  return probes ? repeats / probes : 0;
}

const FARM = { kinds: 3, sizePerKind: 500, figures: 4, repetition: 0.6, repeatedSize: 400 };
/** Verse and source code repeat themselves for good reason. */
const REPEATS_BY_NATURE = /lyrics|chorus|poem|歌[词詞]|[诗詩]|[{};]$/im;

/** Many honest Chinese guides also open with a padded line, so a few figures clear a page. */
export function isFiller(text: string, foldedSample: string): boolean {
  if (figuresIn(foldedSample) >= FARM.figures) return false;
  const size = sizeOf(text);
  const kinds = padding(foldedSample);
  if (kinds >= FARM.kinds && size <= kinds * FARM.sizePerKind) return true;
  return size >= FARM.repeatedSize && repetitionOf(text) >= FARM.repetition && !REPEATS_BY_NATURE.test(foldedSample);
}
