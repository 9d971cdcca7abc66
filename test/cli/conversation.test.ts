import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { run } from '../support/built.ts';
import { LAKE_PAGES, LAKE_QUESTION } from '../support/lake.ts';
import { world } from '../support/product.ts';

it('the terminal chat turns pages, follows up, and has help', async () => {
  const { env } = await world();
  const input = [LAKE_QUESTION, '下一页', '/prev', '面积呢', '/help', '/new', '门票多少钱'].join('\n');
  const { stdout, code } = await run(['start'], env, { input });
  expect(code).toBe(0);
  expect(stdout).toMatch(/第 1\/2 页.*\n4\. .*第 2\/2 页.*第 1\/2 页.*🔎 示例湖面积.*\/new 换个话题.*🔎 门票多少钱/s);
});

it('ask --file answers from the file, and asks no site', async () => {
  const { env, web } = await world();
  const path = join(env.DATA_DIR, 'report.txt');
  writeFileSync(path, LAKE_PAGES[0].text);
  const { stdout } = await run(['ask', '--file', path, '--json', '湖面海拔多少'], env);
  expect(JSON.parse(stdout).answer.text).toContain('1722 米');
  expect(await run(['ask', '--file', `${path}.gone`], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ENOENT'),
  });
  expect(web.requests).toEqual([]);
});

it('/forget and the forget command erase what was asked in the terminal', async () => {
  const { env } = await world();
  const input = [LAKE_QUESTION, '/forget', LAKE_QUESTION].join('\n');
  const { stdout } = await run(['start'], env, { input });
  expect(stdout).toContain('已清除终端和本机 MCP 的 1 条搜索');
  expect(stdout).not.toContain('缓存结果');
  expect((await run(['forget'], env)).stdout).toContain('(1)');
  expect((await run(['forget'], env)).stdout).toContain('(0)');
});
