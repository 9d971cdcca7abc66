import { type Answer, isUnanswered } from '../../base/answer.ts';
import { defineTexts, type Lang } from '../../base/lang.ts';
import type { Note } from '../../base/note.ts';
import { oneLine } from '../../base/text.ts';

type NoteOf<Kind> = Extract<Note, { kind: Kind }>;
type Wording = { [Kind in Note['kind']]: (note: NoteOf<Kind>) => string };

const cite = (sources: number[]): string => sources.map((source) => `[${source}]`).join('');
const join = (separator: string, ...parts: (string | number | undefined)[]): string =>
  parts.filter(Boolean).join(separator);
const range = ({ dates }: NoteOf<'news'>, to: string): string | undefined =>
  dates && (dates.from === dates.to ? dates.from : `${dates.from} ${to} ${dates.to}`);
const versions = (note: NoteOf<'code'>, separator: string): string =>
  note.versions.map(({ version, sources }) => `${version} ${cite(sources)}`).join(separator);
const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

const TEXTS = defineTexts<Wording>({
  'zh-CN': {
    knowledge: ({ references }) =>
      `${references ? '已优先采用百科、官方和学术来源' : '结果中没有百科、官方或学术来源'}，可提供通俗讲解`,
    news: (note) =>
      join(
        '；',
        join(
          '，',
          ['没有找到近期的相关报道', '仅有 1 个独立来源，尚无其他来源印证'][note.sources] ??
            `${note.sources} 个独立来源`,
          range(note, '至'),
        ),
        note.undated && `${note.undated} 篇未注明日期`,
        note.outdated && `${note.outdated} 篇早于所问时间`,
      ),
    code: (note) => (note.versions.length ? `页面提到的版本：${versions(note, '、')}` : '页面未注明适用版本'),
    shopping: ({ reviews, promoted, community }) =>
      `独立评测 ${reviews} / 含推广 ${promoted} / 用户反馈 ${community}${community ? '' : '（没有找到社区来源）'}`,
    howto: ({ source, version, prerequisites, steps, broken }) =>
      join(
        '；',
        `教程 [${source}]：${steps ? `共 ${steps} 步` : '步骤未编号'}`,
        version && `版本：${version}`,
        prerequisites && `前提条件：${prerequisites}`,
        broken.length && `${cite(broken)} 步骤不完整`,
      ),
  },
  'zh-TW': {
    knowledge: ({ references }) =>
      `${references ? '已優先採用百科、官方和學術來源' : '結果中沒有百科、官方或學術來源'}，可提供通俗講解`,
    news: (note) =>
      join(
        '；',
        join(
          '，',
          ['沒有找到近期的相關報導', '僅有 1 個獨立來源，尚無其他來源佐證'][note.sources] ??
            `${note.sources} 個獨立來源`,
          range(note, '至'),
        ),
        note.undated && `${note.undated} 篇未註明日期`,
        note.outdated && `${note.outdated} 篇早於所問時間`,
      ),
    code: (note) => (note.versions.length ? `頁面提到的版本：${versions(note, '、')}` : '頁面未註明適用版本'),
    shopping: ({ reviews, promoted, community }) =>
      `獨立評測 ${reviews} / 含推廣 ${promoted} / 使用者回饋 ${community}${community ? '' : '（沒有找到社群來源）'}`,
    howto: ({ source, version, prerequisites, steps, broken }) =>
      join(
        '；',
        `教學 [${source}]：${steps ? `共 ${steps} 步` : '步驟未編號'}`,
        version && `版本：${version}`,
        prerequisites && `先決條件：${prerequisites}`,
        broken.length && `${cite(broken)} 步驟不完整`,
      ),
  },
  en: {
    knowledge: ({ references }) =>
      `${references ? 'Reference and official sources preferred' : 'No reference or official source found'}; a plain-language version is available`,
    news: (note) =>
      join(
        '; ',
        join(
          ', ',
          ['No recent report found', 'Only 1 independent source'][note.sources] ??
            `${note.sources} independent sources`,
          range(note, 'to'),
        ),
        note.undated && `${note.undated} undated`,
        note.outdated && `${note.outdated} older than you asked for`,
      ),
    code: (note) => (note.versions.length ? `Versions named: ${versions(note, ', ')}` : 'The pages name no version'),
    shopping: ({ reviews, promoted, community }) =>
      `${count(reviews, 'independent review')} / ${promoted} promotional / ${community ? `${community} from users` : 'no community source found'}`,
    howto: ({ source, version, prerequisites, steps, broken }) =>
      join(
        '; ',
        `Guide [${source}]: ${steps ? count(steps, 'step') : 'steps not numbered'}`,
        version && `version: ${version}`,
        prerequisites && `prerequisites: ${prerequisites}`,
        broken.length && `steps are missing in ${cite(broken)}`,
      ),
  },
});

/** One line for the card. */
export const describeNote = (note: Note, lang: Lang): string =>
  (TEXTS[lang][note.kind] as (note: Note) => string)(note);

const WARNINGS = defineTexts({
  'zh-CN': {
    stale: '没有找到近期的报道',
    single: '仅有 1 个独立来源',
    promoted: '只找到推广内容，没有独立评测',
    broken: '这份教程的步骤不完整',
  },
  'zh-TW': {
    stale: '沒有找到近期的報導',
    single: '僅有 1 個獨立來源',
    promoted: '只找到推廣內容，沒有獨立評測',
    broken: '這份教學的步驟不完整',
  },
  en: {
    stale: 'No recent report found',
    single: 'Only 1 independent source',
    promoted: 'Only promotional pages, no review',
    broken: 'This guide is missing steps',
  },
});

/** The part of a note that could change what a reader does, if any. */
function warningIn(note: Note, { answer }: Answer, lang: Lang): string | undefined {
  const quoted = answer?.quotes[0]?.sources ?? [];
  const texts = WARNINGS[lang];
  if (note.kind === 'news') return [texts.stale, texts.single][note.sources];
  if (note.kind === 'shopping' && note.promoted && !note.reviews && !note.community) return texts.promoted;
  return note.kind === 'howto' && note.broken.some((source) => quoted.includes(source)) ? texts.broken : undefined;
}

/** The notes that stand with the answer. The compact card has only the warning in each. */
export const warningsOf = (answer: Answer, lang: Lang, compact: boolean): string[] =>
  answer.notes.flatMap((note) => {
    const warning = warningIn(note, answer, lang);
    return warning ? `⚠️ ${compact ? warning : oneLine(describeNote(note, lang))}` : [];
  });

const saysNothing = (note: Note, answer: Answer): boolean =>
  note.kind === 'code' ? !note.versions.length : note.kind === 'howto' && isUnanswered(answer);

/** The other notes, which describe the results and stand below them. */
export const remarksOf = (answer: Answer, lang: Lang): string[] =>
  answer.notes
    .filter((note) => !warningIn(note, answer, lang) && !saysNothing(note, answer))
    .map((note) => oneLine(describeNote(note, lang)));
