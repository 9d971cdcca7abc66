// Each row may import only the rows below it. Folders in one row do not import each other.
const LAYERS = [
  ['bots', 'api', 'mcp', 'cli'],
  ['jobs'],
  ['core'],
  ['render'],
  ['instant'],
  ['engines', 'reader', 'local-model', 'media', 'export', 'db'],
  ['net', 'nlp'],
  ['base'],
];
// The only imports allowed between the folders of core.
const CORE = {
  actions: ['query', 'retrieve', 'fetch', 'rank', 'answer', 'factcheck', 'llm'],
  answer: ['rank', 'llm'],
  factcheck: ['rank', 'llm'],
  fetch: ['retrieve'],
  query: [],
  retrieve: [],
  rank: [],
  llm: [],
};
const folders = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyIn = (folder, packages) =>
  forbid(`only-${folder}`, { pathNot: `^src/${folder}/` }, { path: `node_modules/(${packages.join('|')})/` });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...LAYERS.flatMap((row, depth) =>
      row.map((folder) =>
        forbid(
          `${folder}-imports-downwards`,
          { path: folders([folder]) },
          { path: '^src/', pathNot: folders([folder, ...LAYERS.slice(depth + 1).flat()]) },
        ),
      ),
    ),
    ...Object.entries(CORE).map(([folder, allowed]) =>
      forbid(
        `core-${folder}-imports`,
        { path: `^src/core/${folder}/` },
        { path: '^src/core/', pathNot: `^src/core/(${[folder, ...allowed].join('|')})/` },
      ),
    ),
    forbid('engines-do-no-io', { path: folders(['engines']) }, { path: folders(['net']) }),
    onlyIn('bots', ['grammy', 'discord\\.js']),
    onlyIn('db', ['drizzle-orm', '@libsql', 'libsql']),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
