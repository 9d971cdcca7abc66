// The replay web, as a child process.
import { load } from 'cheerio/slim';
import { sharedPath } from '../../test/support/corpus.ts';
import { childOptions, serveParent } from './child.ts';
import { SITES } from './sites.ts';

const { startReplayWeb } = await import(sharedPath('tools/replay-web/server.mjs'));
const { env, library, log, close } = await startReplayWeb({ ...childOptions(), sites: SITES });
const questions = library.questions.map(({ lang, query, answers }) => ({ lang, query, answers }));

const pageAt = (url) => library.page(new URL(url)) ?? '';
const QUERIES = {
  text: (url) => load(pageAt(url)).text(),
  /** The HTML of every readable result page that has been asked for. */
  served: () => log.filter(({ fate }) => fate === 'readable').map(({ url }) => pageAt(url)),
};

serveParent({ env, questions }, ([name, argument]) => QUERIES[name](argument), close);
