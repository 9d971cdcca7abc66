import { ABOUT_DASHED_WORDS, COMMANDS, WORD_OPTIONS } from './lexicon/en/commands.ts';
import * as zh from './lexicon/zh/commands.ts';
import { matchesOf, wordsPattern } from './patterns.ts';

/** The search operators in a query. */
export interface Operators {
  /** The query without them. A quoted phrase stays, since it says what is wanted. */
  words: string;
  /** Domains, each perhaps with a path. */
  sites: string[];
  excludedSites: string[];
  fileTypes: string[];
  phrases: string[];
  excluded: string[];
}

const LOOSE_SITE = /(-?)(?<![a-z])site[:：] ?(?:https?:\/\/)?[*.]{0,2}([\w-]+(?:\.[\w-]+)*(?:\/[\w./%~@-]*)?)[!-~]*/gi;
const LOOSE_FILE_TYPE = /(?<![a-z-])(?:filetype|ext)[:：] ?\.?([a-z\d]{2,5})\b/gi;
const SITE = /(?<!\S)(-?)site:(\S+)/g;
const FILE_TYPE = /(?<!\S)filetype:(\w+)/g;
const EXCLUSION = /(?<=\S )[-－](?:["“]([^"“”]{1,100})["”]|(\p{L}[\p{L}\p{N}-]*)(?!\S))/gu;
/** Chinese puts curly quotes round any term within a sentence, so those count only where they stand apart. */
const PHRASE = /(?<![!-~])(?<![:=] )"([^"]{1,200})"(?!\w)|(?<!\S)(?<![:=] )“([^“”]{1,200})”(?!\S)/g;
/** Straight quotes do the same when the sentence runs on round them: 说的"汆"是什么. */
const EMPHASIS = /(?<=\p{sc=Han})"[^"]{1,20}"(?=\p{sc=Han})|"[^"]{1,20}"(?=是|的?意思)/gu;
/** The dashed word is what is asked about: `Get-Item -Filter`, "words ending in -tion", "what does -Wall do". */
const DASHED_SUBJECT = /\b[A-Z][a-z]+-[A-Z][a-z]\w+ (?:\S+ )?-|\b(?:the|does|is|in|with|use|using|of|and|vs) -[a-zA-Z]/;
const DASHED_TOPIC = wordsPattern([...ABOUT_DASHED_WORDS, ...zh.ABOUT_DASHED_WORDS], 'i');
/** The quotes and dashes of a program's message are its own. */
const PROGRAM_OUTPUT = /(?:error|exception|warning|fatal|panic)\b ?[:[]|traceback/i;

/** Operators as engines spell them: half-width, in lower case, set apart, and a site without scheme or parameters. */
export const withPlainOperators = (query: string): string =>
  query
    .replace(LOOSE_SITE, (typed, minus: string, site: string) =>
      /[:：] /.test(typed) && !site.includes('.') ? typed : ` ${minus}site:${site.replace(/[/.]+$/, '')} `,
    )
    .replace(LOOSE_FILE_TYPE, (_, type: string) => ` filetype:${type.toLowerCase()} `)
    .replace(/ {2,}/g, ' ')
    .trim();

/** Options are short, have capitals or no vowel, or follow a program's name. */
function isOption(word: string, isExpected: boolean): boolean {
  if (!/^[\w-]+$/.test(word)) return false;
  const isWordLike = word.length > 2 && /^[A-Z]?[a-z\d-]+$/.test(word) && /[aeiouy]|^csdn$/i.test(word);
  return isExpected || !(isWordLike || /^[A-Z]{3,}$/.test(word)) || WORD_OPTIONS.includes(word.toLowerCase());
}

export function parseOperators(query: string): Operators {
  const found: Omit<Operators, 'words'> = { sites: [], excludedSites: [], fileTypes: [], phrases: [], excluded: [] };
  const take = (list: string[], value: string): string => {
    list.push(value);
    return '';
  };
  let words = withPlainOperators(query)
    .replace(SITE, (_, minus, site) => take(minus ? found.excludedSites : found.sites, site))
    .replace(FILE_TYPE, (_, type) => take(found.fileTypes, type));
  if (!PROGRAM_OUTPUT.test(words)) {
    const hasCommand = (words.toLowerCase().match(/[a-z+]+/g) ?? []).some((word) => COMMANDS.includes(word));
    const isAsked = hasCommand || DASHED_SUBJECT.test(words) || DASHED_TOPIC.test(words);
    words = words.replace(EXCLUSION, (typed, phrase?: string, word = '') =>
      phrase || !isOption(word, isAsked) ? take(found.excluded, phrase ?? word) : typed,
    );
    // In a command line, quotes hold an argument.
    const isCommandLine = hasCommand || /\s--?[a-z]/i.test(words);
    if (!isCommandLine)
      found.phrases = matchesOf(PHRASE, words.replace(EMPHASIS, ' ')).map(
        ([, straight, curly]) => straight ?? curly ?? '',
      );
  }
  if (found.sites.length > 1) words = words.replace(/(?<!\S)(?:OR|\||\(\s*(?:OR\s*)*\)?)(?!\S)/g, '');
  return { ...found, words: words.replace(/\s+/g, ' ').trim() || query };
}
