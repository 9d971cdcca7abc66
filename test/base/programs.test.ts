import { basename, dirname } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { findProgram, runProgram } from '../../src/base/programs.ts';

const node = process.execPath;
const run = (script, timeoutMs = 30_000) => runProgram(node, { args: ['-e', script], input: '查', timeoutMs });

afterEach(() => vi.unstubAllEnvs());

it('finds a program by name or path, but not a folder', () => {
  vi.stubEnv('PATH', dirname(node));
  expect(findProgram('no-such-program', basename(node))).toBe(node);
  expect(findProgram(dirname(node), node)).toBe(node);
  expect(findProgram('no-such-program')).toBeUndefined();
});

it('passes input on, and keeps our keys back', async () => {
  vi.stubEnv('LLM_API_KEY', 'sesame');
  const output = await run('console.log(process.env.LLM_API_KEY); process.stdin.pipe(process.stdout)');
  expect(String(output)).toBe('undefined\n查');
});

it('names the cause of a failure', async () => {
  await expect(run('console.error("bad input"); process.exit(1)')).rejects.toThrow('failed: bad input');
  await expect(run('for (;;);', 100)).rejects.toThrow('no result in 100 ms');
});
