import { oneLine, truncate } from '../../../../base/text.ts';
import type { Entry } from '../entry.ts';
import { isUseful, type ScenarioRules } from './scenario.ts';
import { lacksScreenshots } from './screenshots.ts';
import { type Steps, stepsIn } from './steps.ts';
import { versionIn } from './version.ts';

/** A heading, then what follows it on its line or the next. */
const PREREQUISITES =
  /^[^\n]{0,4}(?:prerequisites?|(?:system )?requirements|before you (?:begin|start)|(?:what )?you(?: will|['’]ll)? need|ingredients|前提[条條]件|前置[条條]件|先[决決][条條]件|[准準][备備](?:工作|材料)|(?:[环環]境|系[统統])(?:要求|需求|[准準][备備])|所需(?:工具|材料))(?:[:：]\s{0,3}|\n)([^\n]+)/im;
const MAX_PREREQUISITES = 80;

const stepsOf = ({ read, title, text }: Entry): Steps => stepsIn(title, read ? text : '');

export const howto: ScenarioRules = {
  prefers: { own: 0.6, developer: 0.5, official: 0.5, qa: -0.3 },
  freshFor: 4 * 365,
  remarks(entry, query) {
    const { count, broken } = stepsOf(entry);
    const version = versionIn(entry.sample, query);
    return [
      broken
        ? { why: 'a step is missing', bonus: -1, atMost: 'medium' }
        : count > 0 && { why: `${count} steps`, bonus: 0.6 },
      lacksScreenshots(entry) && { why: 'its screenshots are missing', bonus: -0.6, atMost: 'medium' },
      version !== undefined && { why: `names version ${version}`, bonus: 0.3 },
    ];
  },
  note(results, query, quoted) {
    const guides = results
      .filter(isUseful)
      .map((result, i) => ({ source: i + 1, ...stepsOf(result), ...result }))
      .filter(({ read }) => read);
    const own = guides.find(({ url, broken }) => url === quoted?.url && !broken);
    const best = own ?? guides.find(({ count, broken }) => count && !broken) ?? guides[0];
    if (!best) return undefined;
    const prerequisites = PREREQUISITES.exec(best.text)?.[1];
    return {
      kind: 'howto',
      source: best.source,
      version: versionIn(best.sample, query),
      prerequisites: prerequisites && truncate(oneLine(prerequisites), MAX_PREREQUISITES),
      steps: best.count,
      broken: guides.filter(({ broken }) => broken).map(({ source }) => source),
    };
  },
};
