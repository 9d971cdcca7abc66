// Further hosts for the replay web: pages, PDFs and whole sites of any size.
import { article, EN, paragraphs, pdf, ZH } from '../../test/reader/documents.ts';

const PARAGRAPHS_PER_KB = 5;
const PDF_LINES = 45;

const numbered = (texts, count, label) =>
  Array.from({ length: count }, (_, place) => `${label}-${place}: ${texts[place % texts.length]}`);
const html = (body) => ({ status: 200, type: 'text/html; charset=utf-8', body });
const NOT_FOUND = { status: 404, type: 'text/plain', body: 'Not found' };

/** Paths are /SIZE/NAME, where the name only keeps two requests apart. */
const sized = (reply) => (url) => {
  const [, size, name, page] = url.pathname.split('/');
  return Number(size) ? reply(Number(size), name, page) : NOT_FOUND;
};

function sitePage(pages, name, page) {
  const links = Array.from({ length: pages - 1 }, (_, to) => `<a href="/${pages}/${name}/p${to}">${to}</a>`);
  const text = paragraphs(numbered([...ZH, ...EN], 40, page));
  return html(`<!doctype html><title>Page ${page}</title><nav>${links.join(' ')}</nav><main>${text}</main>`);
}

/** The last two digits of a story's id are its number of comments. */
function story({ pathname }) {
  const id = Number(pathname.split('/').at(-1));
  const children = numbered(EN, id % 100, id).map((text) => ({ author: 'ada', text: paragraphs([text, ...ZH]) }));
  const item = { id, author: 'ada', title: 'The lake survey', text: EN[0], children };
  return { status: 200, type: 'application/json', body: JSON.stringify(item) };
}

function feed(count, name) {
  const items = numbered(EN, count, name).map(
    (text, place) => `<item><title>${text}</title><link>https://feeds.example/${name}/${place}</link></item>`,
  );
  return {
    status: 200,
    type: 'application/xml',
    body: `<rss><channel><title>Lake</title>${items.join('')}</channel></rss>`,
  };
}

export const SITES = {
  'feeds.example': sized(feed),
  'hn.algolia.com': story,
  'pages.example': sized((kb, name) => html(article(numbered([...ZH, ...EN], kb * PARAGRAPHS_PER_KB, name)))),
  'papers.example': sized((pages, name) => ({
    status: 200,
    type: 'application/pdf',
    body: pdf(numbered([...ZH, ...EN.map((text) => text.slice(0, 100))], PDF_LINES, name), { pages }),
  })),
  'docs.example': sized(sitePage),
};
