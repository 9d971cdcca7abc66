// The replay web, as a child process. It replies to an address with that page's text.
import { load } from 'cheerio/slim';
import { sharedPath } from '../../test/support/corpus.ts';
import { childOptions, serveParent } from './child.ts';
import { SITES } from './sites.ts';

const { startReplayWeb } = await import(sharedPath('tools/replay-web/server.mjs'));
const { env, library, close } = await startReplayWeb({ ...childOptions(), sites: SITES });
const questions = library.questions.map(({ lang, query, answers }) => ({ lang, query, answers }));

serveParent({ env, questions }, (url) => load(library.page(new URL(url)) ?? '').text(), close);
