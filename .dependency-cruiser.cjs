// Each row may import only the rows below it. Folders in one row do not import each other.
const LAYERS = [
  ['bots', 'api', 'mcp', 'cli'],
  ['jobs'],
  ['core'],
  ['engines', 'reader', 'llm', 'media', 'export', 'db'],
  ['net'],
  ['base'],
];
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
    forbid('engines-do-no-io', { path: folders(['engines']) }, { path: folders(['net']) }),
    onlyIn('bots', ['grammy', 'discord\\.js']),
    onlyIn('db', ['drizzle-orm', '@libsql']),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
