import { describe, expect, it } from 'vitest';
import { assess } from '../../../src/core/rank/relevance/assess.ts';
import { judged, page } from './quality/pages.ts';

const site = (n, title, text, publishedAt) => page(`https://site${n}.example/`, title, text, { publishedAt });
const answerTo = (query, ...pages) =>
  judged(
    query,
    pages.map((fields, n) => site(n, ...fields)),
  ).answer;

const SOUP = [
  'Pumpkin soup',
  `A warm soup for autumn evenings.
## Ingredients
- 1 small pumpkin
- 2 onions
- 500 ml stock
## Directions
1. Peel and dice everything.
2. Simmer in the stock for 25 minutes.
3. Blend until smooth, and season.`,
];
const PIE = ['Pumpkin pie', '## Directions\n1. Roll out the pastry.\n2. Fill it with pumpkin.\n3. Bake for an hour.'];
const MANUAL = [
  'Zedpack manual',
  `## Installing
Run the installer:
\`\`\`
curl https://zedpack.example/get | sh
\`\`\`
## Clearing the cache
To free disk space, remove every entry:
\`\`\`
zedpack cache purge --all
\`\`\`
## Lock file is corrupt
This message can appear after a crash:
\`\`\`
error: lock file is corrupt (code 17)
\`\`\`
To fix it, make a new one:
\`\`\`
zedpack lock --fresh
\`\`\``,
];

describe('the shape of the answer', () => {
  it("is one page's steps, in order", () => {
    const [{ text, parts, sources }] = answerTo('how do i make pumpkin soup', PIE, SOUP).quotes;
    const items = [
      'Peel and dice everything.',
      'Simmer in the stock for 25 minutes.',
      'Blend until smooth, and season.',
    ];
    expect(parts).toEqual([{ type: 'list', ordered: true, items }]);
    expect(text).toBe(items.join('\n'));
    expect(sources).toHaveLength(1);
  });

  it('is the items of a list', () => {
    expect(answerTo('pumpkin soup ingredients', PIE, SOUP).text).toBe('1 small pumpkin\n2 onions\n500 ml stock');
  });

  it('is the command, with its sentence', () => {
    expect(answerTo('wipe the zedpack cache', MANUAL).quotes[0].parts).toEqual([
      { type: 'prose', text: 'To free disk space, remove every entry:' },
      { type: 'code', text: 'zedpack cache purge --all' },
    ]);
  });

  it('is the fix for an error', () => {
    expect(answerTo('zedpack error: lock file is corrupt (code 17)', MANUAL).text).toContain('zedpack lock --fresh');
  });

  it('is a row with its headers, from the table of the year asked for', () => {
    const fares = (year, fare) => [
      `${year}年示例湖渡轮票价`,
      `| 码头 | 成人 | 儿童 |\n|---|---|---|\n| 南岸 | 12 | 6 |\n| 北岸 | ${fare} | 9 |`,
    ];
    expect(answerTo('2025年示例湖渡轮北岸成人票价是多少', fares(2024, 15), fares(2025, 18)).text).toBe(
      '码头: 北岸 · 成人: 18 · 儿童: 9',
    );
  });

  it('has both sides of a comparison', () => {
    const tea = [
      '茶叶入门',
      '茶的种类很多。\n## 绿茶\n绿茶不经发酵，汤色清亮，味道鲜爽。\n## 白茶\n白茶只经晾晒。\n## 红茶\n红茶完全发酵，汤色红艳，味道醇厚。',
    ];
    expect(answerTo('绿茶跟红茶差在哪', tea).text).toMatch(/不经发酵.+完全发酵/s);
  });

  it('is what follows a question on the page, in colloquial Chinese too', () => {
    const faq = ['厨房常识', '压力锅为什么省时间？\n因为锅内气压高，水的沸点升高，食物熟得更迅速。\n铁锅用完要擦干。'];
    expect(answerTo('高压锅为啥省时间', faq).text).toMatch(/^因为锅内气压高/);
  });

  it('comes from an English page for a Chinese question with English terms', () => {
    expect(answerTo('zedpack 怎么安装', MANUAL).text).toContain('curl https://zedpack.example/get | sh');
  });
});

describe('a small page that plainly answers', () => {
  it.each([
    ['ferry fare', 'Ferry fare', 'The ferry fare is 4 euros for each adult who crosses to the north pier.'],
    ['zedpack 3.2 release date', 'News', 'Zedpack 3.2 was released on 4 March 2026.'],
    ['示例湖门票', '游览须知', '示例湖门票每人80元。'],
    ['个税起征点', '', '个税起征点为每月5000元。'],
    ['harbour museum opening hours', 'Visit', 'The Harbour Museum is open from 9 am to 5 pm.'],
    ['who founded Zedpack', '', 'Zedpack was founded by Ann Rowe.'],
    ['what is a tarn', 'Glossary', 'A tarn is a small mountain lake.'],
    ['示例湖在哪', '示例湖', '示例湖位于云南省中部。'],
    ['is the north pier open', 'Harbour notices', 'The north pier is open again after the storm.'],
    ['Lake Sample', 'Lake Sample', 'Lake Sample is the deepest lake in the province.'],
  ])('answers %s', (query, title, text) => expect(assess(query, [{ title, text }]).answer).toBe(text));
});

describe('silence', () => {
  it.each(['who invented pumpkin soup', 'how many calories are in pumpkin soup'])('is the answer to "%s"', (query) => {
    const { answer, results } = judged(query, [site(0, ...SOUP), site(1, ...PIE)]);
    expect(answer).toBeNull();
    expect(results.map(({ grade }) => grade)).not.toContain('high');
  });

  it('goes before advertising for gambling', () => {
    const { answer, results } = judged('示例湖门票多少钱', [
      site(0, '示例湖门票', '示例湖门票只要8元，注册送彩金，真人荷官在线等你。'),
    ]);
    expect(answer).toBeNull();
    expect(results.map(({ summary }) => summary).join()).not.toContain('彩金');
  });

  it("goes before an old page's tomorrow", () => {
    expect(answerTo('明天示例市天气', ['示例市明天天气', '示例市明天天气晴，最高气温31℃。', '2026-07-01'])).toBeNull();
  });
});

describe('a figure that changes', () => {
  const OLD = ['How much is the harbour ferry fare?', 'The harbour ferry fare is $3.', '2021-05-01'];
  const NEW = ['Changes from January', 'A ride on the harbour ferry now costs $5.', '2027-01-10'];
  const OTHER = ['Bus fares', 'The bus fare is $2, less than the harbour ferry.', '2027-03-01'];

  it('is the one in force, with its date, and replaces the older one', () => {
    const { answer, conflicts } = judged(
      'how much is the harbour ferry fare',
      [OLD, OTHER, NEW].map((one, n) => site(n, ...one)),
    );
    expect(answer.quotes).toMatchObject([{ text: NEW[1], asOf: '2027-01-10' }]);
    expect(conflicts).toMatchObject([
      {
        superseded: true,
        values: [
          { value: '$5', asOf: '2027-01-10' },
          { value: '$3', asOf: '2021-05-01' },
        ],
      },
    ]);
  });

  it('shows its date when only an old page has it', () => {
    expect(answerTo('how much is the harbour ferry fare', OLD).quotes).toMatchObject([
      { text: OLD[1], asOf: '2021-05-01' },
    ]);
  });
});

it('cites the pages that agree, and quotes one', () => {
  const { quotes, sources } = answerTo(
    '示例湖有多深',
    ['科考', '示例湖最大水深212米。'],
    ['年报', '水文站测得示例湖深达212米，居全省之首。'],
  );
  expect(quotes).toHaveLength(1);
  expect(sources).toEqual([1, 2]);
});

it('does not quote what follows a teaser on a page that never takes its subject up', () => {
  const filler = Array.from({ length: 14 }, (_, n) => `Water the fern in room ${n} when its soil feels dry.`);
  const teaser = 'What does RT mean on a Dodge car?';
  const after = (reply) => [teaser, [teaser, reply, ...filler].join('\n')];
  expect(answerTo(teaser, after('Ferns like a shady corner and damp air.'))).toBeNull();
  expect(answerTo(teaser, after('On a Dodge, RT means Road/Track.')).text).toContain('Road/Track');
});

it('leaves out the closing line that a site puts on all its pages', () => {
  const plea = 'If you spot a mistake on this page, please write to the editors.';
  const tip = (name, text) => page(`https://tips.example/${name}`, `Notes on ${name}`, `${text}\n${plea}`);
  const { answer } = judged('why does bread go stale', [
    tip('bread', 'Bread keeps for three days in a cloth bag.\nBread goes stale because its starch crystallises.'),
    tip('milk', 'Milk keeps for a week in the fridge, and for three months in the freezer if the carton is not full.'),
  ]);
  expect(answer.text).toBe('Bread goes stale because its starch crystallises.');
});

it('passes over a section on what was not asked, though it has every word of the question', () => {
  const text = `## Uninstall Zedpack on Linux\nRun:\n\`\`\`\nzedpack self remove\n\`\`\`
## Install Zedpack from a script\nRun:\n\`\`\`\ncurl https://zedpack.example/get | sh\n\`\`\`
## Verify the Zedpack install on Linux\nRun:\n\`\`\`\nzedpack --version\n\`\`\``;
  expect(answerTo('how do i install zedpack on linux', ['Zedpack on Linux', text]).text).toContain('curl');
  expect(answerTo('how do i verify the zedpack install', ['Zedpack on Linux', text]).text).toContain('--version');
});

describe('a time or a temperature', () => {
  const CAKE = [
    'Carrot cake',
    `Prep time: 15 minutes
## Ingredients
- 2 teaspoons baking powder
- 150 g sugar
## Directions
1. Heat the oven to 175 °C.
2. Grate 3 carrots, and stir everything together.
3. Bake for about an hour.`,
  ];
  const STEW = [
    '萝卜炖牛肉的做法',
    '## 操作\n1. 牛肉切成 3 厘米长的块。\n2. 加水 800 毫升，小火炖 90 分钟。\n3. 放入萝卜和 5 克盐。',
  ];
  const RULES = ['借阅规则', '第三条 读者借书应当出示借书证。\n第四条 读者应当在借书之日起三十日内还书。'];

  it.each([
    ['how long do you bake carrot cake', CAKE, 'about an hour'],
    ['what temperature for carrot cake', CAKE, '175 °C'],
    ['how much sugar in carrot cake', CAKE, '150 g'],
    ['萝卜炖牛肉要炖多长时间', STEW, '90 分钟'],
    ['借书几天内要还书', RULES, '三十日'],
  ])('is found for %s', (question, source, figure) => {
    expect(answerTo(question, source).text).toContain(figure);
  });

  it('is not made up of a figure in another unit', () => {
    const withoutTimes = [CAKE[0], CAKE[1].replace(/^Prep.*\n|\n3\. .*/g, '')];
    expect(answerTo('how long do you bake carrot cake', withoutTimes)).toBeNull();
  });
});
