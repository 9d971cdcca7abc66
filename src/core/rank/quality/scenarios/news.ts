import { isUseful, lift, type ScenarioRules } from './scenario.ts';

export const news: ScenarioRules = {
  prefers: { press: 0.6, official: 0.5, reference: -0.3, qa: -0.8 },
  freshFor: 30,
  outdatedGrade: 'low',
  remarks: ({ publishedAt }) => [!publishedAt && { why: 'no date', bonus: -0.3, atMost: 'medium' }],
  arrange: (results) => lift(results, 2, ({ weight }) => weight.source !== results[0]?.weight.source),
  note(results) {
    const reports = results.filter(isUseful);
    const dates = reports.flatMap(({ publishedAt }) => publishedAt ?? []).sort();
    const from = dates[0];
    const to = dates.at(-1);
    return {
      kind: 'news',
      sources: new Set(reports.map(({ weight }) => weight.source)).size,
      dates: from && to ? { from, to } : undefined,
      undated: reports.length - dates.length,
      outdated: results.filter(({ outdated }) => outdated).length,
    };
  },
};
