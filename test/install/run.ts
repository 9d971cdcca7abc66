// Installs the committed HEAD as a user would, from `npm pack` and from a git URL, and runs it outside the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { pdf } from '../reader/documents.ts';
import setup, { scratchFolder } from '../support/authority.ts';
import { startFakeWeb } from '../support/fake-web.ts';
import { LAKE_PAGES, LAKE_QUESTION } from '../support/lake.ts';

const run = async (command, args, options) => (await promisify(execFile)(command, args, options)).stdout;

const PAPER = {
  url: 'https://papers.example/survey.pdf',
  title: 'Survey',
  text: '',
  reply: { type: 'application/pdf', body: pdf(['示例湖最大水深 212 米，平均水深 89 米。']) },
};

async function check(name, source, web) {
  const started = Date.now();
  const [packed, prefix, home] = [scratchFolder(), scratchFolder(), scratchFolder()];
  await run('npm', ['pack', source, '--pack-destination', packed]);
  const tarball = join(packed, readdirSync(packed)[0]);
  await run('npm', ['install', '--global', '--prefix', prefix, tarball], { cwd: home });
  const seconds = Math.round((Date.now() - started) / 1000);

  const { PATH, NODE_EXTRA_CA_CERTS } = process.env;
  const env = { PATH, NODE_EXTRA_CA_CERTS, HOME: home, ...web.env };
  const ask = (message) => run(join(prefix, 'bin', 'chayixia'), ['ask', message], { cwd: home, env });
  // A search needs the migrations; a Chinese PDF needs the worker thread and the character maps.
  assert.match(await ask(`查一下 ${LAKE_QUESTION}`), /212 米[\s\S]*搜索摘要/);
  assert.match(await ask(PAPER.url), /212 米/);
  const library = "import { understand } from 'chayixia'; console.log(understand('查一下 天气').query)";
  assert.equal(await run('node', ['--input-type=module', '-e', library], { cwd: join(prefix, 'lib') }), '天气\n');
  console.log(
    `${name}: works. Packed and installed in ${seconds} s; the package is ${(statSync(tarball).size / 1e6).toFixed(1)} MB`,
  );
}

const teardown = setup();
const web = await startFakeWeb({ pages: [...LAKE_PAGES, PAPER] });
try {
  const head = (await run('git', ['rev-parse', 'HEAD'])).trim();
  await check('npm pack', '.', web);
  await check('git URL', `git+${pathToFileURL(process.cwd())}#${head}`, web);
} finally {
  web.close();
  teardown();
}
