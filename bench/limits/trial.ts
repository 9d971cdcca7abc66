import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../../test/support/authority.ts';
import { fakeTelegram } from '../../test/support/fake-telegram.ts';
import { startFakeWeb } from '../../test/support/fake-web.ts';
import { LAKE_PAGES } from '../../test/support/lake.ts';

export const CAPS = { heapMb: 256, rssMb: 600, seconds: 60 };

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
/** Linux only. The portable `maxRSS` would count this process too, from which the product is forked. */
const REPORT_USAGE = `data:text/javascript,import { readFileSync, writeFileSync } from 'node:fs';
  const peakKb = () => parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]);
  process.on('exit', () => writeFileSync('usage.json', JSON.stringify({ ...process.cpuUsage(), peakKb: peakKb() })));`;
const QUIET = { BLOCKLISTS: 'none', BROWSER: 'off', ENGINE_PACING: 'off', DISABLED_ENGINES: 'jina' };

/** One capped process of the product in a fake web. `act` starts it with `run` or `serve`, and says what came of it. */
export async function trial(act) {
  const [web, fake, folder] = [await startFakeWeb({ pages: LAKE_PAGES }), await fakeTelegram(), scratchFolder()];
  let product: { child: ReturnType<typeof spawn>; ended: Promise<unknown>; log: string } | undefined;

  function launch(args, settings) {
    const { PATH, NODE_EXTRA_CA_CERTS } = process.env;
    const child = spawn(
      process.execPath,
      [`--max-old-space-size=${CAPS.heapMb}`, '--import', REPORT_USAGE, MAIN, ...args],
      {
        cwd: folder,
        env: { PATH, NODE_EXTRA_CA_CERTS, DATA_DIR: 'data', ...web.env, ...QUIET, ...settings },
        timeout: CAPS.seconds * 1000,
        killSignal: 'SIGKILL',
      },
    );
    const started = { child, ended: once(child, 'close'), log: '' };
    child.stderr.on('data', (chunk) => (started.log += chunk));
    product = started;
    return started;
  }

  async function run(...args) {
    const started = launch(args, {});
    const [output] = await Promise.all([text(started.child.stdout), started.ended]);
    return output || started.log;
  }

  /** Resolves to the API's address, and a way to read the log so far. */
  async function serve(settings = {}) {
    const started = launch(['start'], { ...fake.env, API_PORT: '0', ...settings });
    const signal = AbortSignal.timeout(CAPS.seconds * 1000);
    while (!started.log.includes('"started"')) await once(started.child.stderr, 'data', { signal });
    return { api: /"api":"(.+?)"/.exec(started.log)?.[1], log: () => started.log };
  }

  const outcome = await act({ web, fake, folder, run, serve }).catch((error) => `failed: ${error.message}`);
  product?.child.kill();
  await product?.ended;
  web.close();
  await fake.close();
  const file = join(folder, 'usage.json');
  // A process that was killed at a cap leaves no figures.
  const usage = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  return {
    outcome: outcome.trim().split('\n')[0].replace(folder, '').slice(0, 70),
    cpuSeconds: (usage.user + usage.system) / 1e6,
    peakMb: usage.peakKb / 1024,
  };
}
