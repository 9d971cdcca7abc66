// The replay web, as a child process. With `everyday` it serves the whole pages of corpus/everyday.
import { load } from 'cheerio/slim';
import { sharedPath } from '../../test/support/corpus.ts';
import { childOptions, serveParent } from './child.ts';
import { SITES } from './sites.ts';

const { everyday, ...options } = childOptions();
const answerFiles = ['zh', 'en'].map((lang) => sharedPath(`corpus/everyday/everyday-${lang}.jsonl.gz`));
const { startReplayWeb } = await import(sharedPath('tools/replay-web/server.mjs'));
const { env, library, log, close } = await startReplayWeb({
  ...options,
  ...(everyday && { answerFiles, fates: false }),
  sites: SITES,
});
const questions = library.questions.map(({ lang, query, question, answers }) => ({
  lang,
  query: query ?? question,
  answers,
}));

const pageAt = (url) => library.page(new URL(url)) ?? '';
/** So many characters of the everyday pages' text, from a place that differs with the `sample`. */
function prose({ length, sample }) {
  const texts = library.questions.flatMap(({ pages }) => pages.map(({ text }) => text));
  const first = (37 * sample) % texts.length;
  return [...texts.slice(first), ...texts].join('\n').slice(0, length);
}

const QUERIES = {
  prose,
  /** The HTML of each question's pages. A page that several questions share stands once for each. */
  listed: () => library.questions.flatMap(({ pages }) => pages.map(({ url }) => pageAt(url))),
  text: (url) => load(pageAt(url)).text(),
  /** The HTML of every readable result page that has been asked for. */
  served: () => log.filter(({ fate }) => fate === 'readable').map(({ url }) => pageAt(url)),
};

serveParent({ env, questions }, ([name, argument]) => QUERIES[name](argument), close);
