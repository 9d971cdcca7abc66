// Rewrites the table at the end of docs/engines.md from the engines' declarations. A test fails when it is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getDomain } from 'tldts';
import { parseSettings } from '../src/base/config.ts';
import { hasHan } from '../src/base/text.ts';
import type { Endpoint, Engine, Query } from '../src/engines/engine.ts';
import { ENGINES, engineName } from '../src/engines/index.ts';
import { PROVIDERS } from '../src/engines/providers/index.ts';
import type { Provider } from '../src/engines/providers/provider.ts';

export const PAGE = new URL('../docs/engines.md', import.meta.url);
const MARKER = '<!-- The rest is written by scripts/engines-docs.ts. -->';

const PARTLY_DIRECT = ['weibo', 'linkedin'];

const settings = parseSettings();
const tableRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const unique = (words: string[]): string[] => [...new Set(words)];

function recipient(endpoint: Endpoint, { example: text }: Engine): string {
  if (endpoint.via !== 'browser' && endpoint.operatorAddress) return 'your instance';
  const query: Query = { text, lang: 'en', scenario: 'knowledge', safeSearch: 'moderate', count: 10, now: 0 };
  const { url } = endpoint.via === 'browser' ? endpoint.plan(query) : endpoint.request(query, settings);
  return getDomain(url) ?? url;
}

function need(endpoint: Endpoint): string {
  if (endpoint.via === 'browser') return endpoint.login ? 'login' : 'Chromium';
  return endpoint.needs ? `\`${endpoint.needs}\`` : 'nothing';
}

function row(engine: Engine): string {
  const { id, endpoints, site, order, substitutes = [], terms = '', testedOn } = engine;
  const needs = [...unique(endpoints.map(need)), ...(site ? ['`site:`'] : [])];
  const recipients = [
    ...unique(endpoints.map((endpoint) => recipient(endpoint, engine))),
    ...[site?.carrier ?? [], substitutes].flat().map((other) => `\`${other}\``),
  ];
  const name = engineName(id, 'zh-CN');
  const heading = [`\`${id}\``, order && '●', testedOn === 'documentation' && '†', hasHan(name) && name];
  const link = terms.startsWith('https://') ? `[terms](${terms})` : terms;
  return tableRow([heading.filter(Boolean).join(' '), needs.join(' → '), recipients.join(', '), link]);
}

/** How the platforms are reached by someone who has set nothing up. */
function reach(): string {
  const platforms = ENGINES.filter(({ kind }) => kind === 'platform');
  const isOpen = (endpoint: Endpoint) => endpoint.via !== 'browser' && !endpoint.needs;
  const direct = platforms.filter(({ endpoints }) => endpoints.some(isOpen));
  const partly = direct.filter(({ id }) => PARTLY_DIRECT.includes(id)).length;
  const never = platforms.filter(({ endpoints }) => !endpoints.length).length;
  const others = platforms.length - direct.length;
  return (
    `With nothing set up, ${direct.length} of these ${platforms.length} platforms are reached directly, ${partly} of them for one kind of question only, and ${others} only through \`site:\`. ` +
    `Chromium, a login or a setting makes ${others - never} of those direct too.`
  );
}

const table = (heading: string, kind: Engine['kind']): string =>
  [
    `### ${heading}\n\n| Id | Needs | The query goes to | Terms |\n|---|---|---|---|`,
    ...ENGINES.filter((engine) => engine.kind === kind).map(row),
  ].join('\n');

/** `DISABLED_ENGINES` takes the part of an id before the slash, so the providers that share it share a row. */
const groupOf = ({ id }: Provider): string => id.replace(/\/.*/, '');

function providerRow(group: string): string {
  const providers = PROVIDERS.filter((provider) => groupOf(provider) === group);
  const cell = (of: (provider: Provider) => string, separator = '; ') =>
    unique(providers.map(of)).filter(Boolean).join(separator);
  return tableRow([
    `\`${group}\``,
    cell((provider) => getDomain(provider.request(provider.example, settings).url) ?? '', ', '),
    cell(({ receives }) => receives),
    cell(({ terms = '' }) => terms),
  ]);
}

const PROVIDER_TABLE = [
  '### Data providers\n',
  'These serve [instant answers](usage.md#instant-answers) and links to posts. One that fails or takes over three seconds leads to the next. ' +
    'So does old data: over an hour for coins, 3 hours for forecasts, 6 for air quality, 2 days for headlines, 6 for rates and 12 for stocks. ' +
    'GitHub links are read without `GITHUB_TOKEN`, which could open private repositories.\n',
  '| Id | Hosts | It receives | Terms |\n|---|---|---|---|',
  ...unique(PROVIDERS.map(groupOf)).map(providerRow),
].join('\n');

export const withTables = (page: string): string =>
  `${[page.split(MARKER)[0] + MARKER, table('General engines', 'web'), table('Platforms', 'platform'), reach(), PROVIDER_TABLE].join('\n\n')}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, withTables(readFileSync(PAGE, 'utf8')));
