import type { Lang } from '../base/lang.ts';
import { parseDocument } from './document/parse.ts';
import { toWord } from './document/word.ts';

export interface WordContent {
  title: string;
  markdown: string;
  lang: Lang;
}

/** Runs in the sandbox. */
export default ({ title, markdown, lang }: WordContent): Promise<Uint8Array> =>
  toWord(title, parseDocument(markdown), lang);
