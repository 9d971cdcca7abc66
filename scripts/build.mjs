import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';

/** Users install `dependencies`, so those stay out of the bundle. Every other package goes in. */
const EXTERNAL = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);

/** Half of zod is its error messages in other languages, which every command would load and none uses. */
const englishZod = {
  name: 'english-zod',
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export { default as en } from './en.js';" })),
};

/** Its index loads a driver for every database. */
const memoryLimiter = {
  name: 'memory-limiter',
  setup: ({ onLoad }) =>
    onLoad({ filter: /rate-limiter-flexible.index\.js$/ }, () => ({
      contents: "exports.RateLimiterMemory = require('./lib/RateLimiterMemory');",
    })),
};

const ASK = resolve('src/cli/ask.ts');
/** The help in Chinese needs none of that code. */
const LOADED_FOR_HELP = /chinese\//;

/**
 * esbuild makes a chunk for each combination of lazy modules that share code, and each file costs 0.6 ms to load.
 * When every lazy module imports `ask`, the code that all commands need is one chunk, and not sixty.
 */
const commonChunk = {
  name: 'common-chunk',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && !LOADED_FOR_HELP.test(path)
        ? { path: relative('.', resolve(resolveDir, path)), namespace: 'lazy' }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import ${JSON.stringify(ASK)}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: '.',
    }));
  },
};

const COMMANDS = { main: 'src/main.ts', index: 'src/index.ts' };
/** Each runs in a thread or process of its own, which needs little of the commands' code. */
const WORKERS = {
  'model-worker': 'src/local-model/worker.ts',
  'sandbox-process': 'src/base/sandbox-process.ts',
  worker: 'src/reader/worker.ts',
  'word-worker': 'src/export/word-worker.ts',
  'workbook-worker': 'src/export/workbook-worker.ts',
};

/** Loading hundreds of small modules would be most of a command's start-up time. Returns the files that went in. */
async function bundle(options) {
  const { metafile } = await build({
    // As deep as the folders of src/, so that the paths taken from `import.meta.url` hold in both.
    outdir: 'dist/bundle',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Names are kept for stack traces, and lines are kept short for crash reports, which print one.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    metafile: true,
    ...options,
  });
  return Object.keys(metafile.inputs);
}

const bundleSource = (entryPoints, ...plugins) =>
  bundle({
    entryPoints,
    splitting: true,
    format: 'esm',
    external: EXTERNAL,
    // Packages bring several versions of it, each with its own tables.
    alias: { entities: 'entities' },
    plugins: [englishZod, memoryLimiter, ...plugins],
    // Bundled CommonJS packages ask for Node's own modules with `require`.
    banner: { js: "import{createRequire as requireAt}from'node:module';const require=requireAt(import.meta.url);" },
  });

/** Engines' parsers are synchronous, so they load it with `require` on first use. */
const bundleCheerio = () =>
  bundle({ entryPoints: { cheerio: 'cheerio/slim' }, format: 'cjs', outExtension: { '.js': '.cjs' } });

const bundlePage = () =>
  build({
    entryPoints: ['web/main.ts', 'web/main.css', 'web/index.html', 'web/icon.svg'],
    outdir: 'dist/web',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    format: 'esm',
    target: ['chrome123', 'firefox125', 'safari17.5'],
    charset: 'utf8',
    minify: true,
  });

function noticeOf(folder) {
  const { name, version, license, author, homepage } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /licen[cs]e|notice|copyright/i.test(entry.name))
    .map((entry) => readFileSync(`${folder}/${entry.name}`, 'utf8').trim());
  const heading = [`${name} ${version}`, license, author?.name ?? author, homepage].filter(Boolean).join(' | ');
  return [heading, ...texts].join('\n\n');
}

function writeNotices(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  writeFileSync(
    'dist/THIRD-PARTY-NOTICES.txt',
    [...folders]
      .sort()
      .map(noticeOf)
      .join(`\n\n${'-'.repeat(80)}\n\n`),
  );
}

rmSync('dist', { recursive: true, force: true });
writeNotices([
  ...(await bundleSource(COMMANDS, commonChunk)),
  ...(await bundleSource(WORKERS)),
  ...(await bundleCheerio()),
]);
await bundlePage();
writeFileSync('dist/main.js', "#!/usr/bin/env node\nimport './bundle/main.js';\n", { mode: 0o755 });
writeFileSync('dist/index.js', "export * from './bundle/index.js';\n");
// Chinese PDFs without embedded fonts read as empty text unless these character maps are at hand.
cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});
