import { NUMERAL, parseNumeral } from './numerals.ts';
import { matchesOf } from './patterns.ts';
import { STOP_WORDS, stem, type TextRange } from './words.ts';

export interface Quantity extends TextRange {
  kind: 'number';
  /** In the base unit of its dimension. */
  amount: number;
  /** The ends of its range, in the unit that is written. They are equal for a single number. */
  low: number;
  high: number;
  /** How far off it may be: its rounding, a hedge such as 约 or "about", or half of a range. */
  slack: number;
  /** A base unit, a measure word, the noun that is counted, or nothing. */
  unit: string;
}

/** Base unit, factor, spellings. */
const CONVERSIONS: [string, number, string][] = [
  ['%', 1, '% percent 百分之'],
  ['%', 0.1, '‰'],
  ['m', 1, '米 公尺 m meter meters metre metres'],
  ['m', 1e3, '公里 千米 km kilometer kilometers kilometre kilometres'],
  ['m', 0.01, '厘米 公分 cm'],
  ['m', 1e-3, '毫米 mm'],
  ['m', 0.3048, '英尺 ft feet foot'],
  ['m', 0.0254, '英寸 inch inches'],
  ['m', 1609.344, '英里 mi mile miles'],
  ['kg', 1, '公斤 千克 kg kilograms'],
  ['kg', 1e-3, '克 g grams'],
  ['kg', 0.5, '斤'],
  ['kg', 1e3, '吨 tonnes'],
  ['km2', 1, '平方公里 平方千米 km2'],
  ['usd', 1, '$ 美元 美金 usd dollars'],
  ['cny', 1, '¥ 元 块 人民币 yuan rmb'],
  ['eur', 1, '€ 欧元 euros'],
  ['gbp', 1, '£ 英镑'],
  ['秒', 1, '秒 秒钟 sec secs seconds'],
  ['分钟', 1, '分钟 min mins minute minutes'],
  ['小时', 1, '小时 个小时 个钟头 hr hrs hour hours'],
  ['天', 1, '天 日 个工作日 day days'],
  ['周', 1, '周 个星期 week weeks'],
  ['个月', 1, '个月 month months'],
  ['年', 1, '年 year years'],
  ['岁', 1, '岁 周岁'],
  ['°c', 1, '°c ℃ 摄氏度'],
  ['°f', 1, '°f ℉ 华氏度'],
  ['本', 1, '本 册'],
  ['人', 1, '人 名 位 people residents inhabitants'],
];
const UNITS = new Map(
  CONVERSIONS.flatMap(([unit, factor, names]) => names.split(' ').map((name) => [name, { unit, factor }])),
);
const MEASURES = [
  ...[...UNITS.keys()].filter((name) => /^[^ -~]/.test(name)),
  ...'人次 个百分点 平方米 港元 日元'.split(' '),
  ...'个次°度倍辆台部家支座条件枚场届集章层种项所只架艘颗张份票点分站级亩升例起款期',
].sort((a, b) => b.length - a.length);

/** As `unitOf` gives them. Those that stand for other things too, such as 度 and "s", are not converted. */
export const DURATION_UNITS = '秒 分 分钟 小时 天 周 个月 年 s ms second h night decad centur'.split(' ');
export const TEMPERATURE_UNITS = '°c °f ° 度 c f degre'.split(' ');
export const WEIGHT_UNITS = 'kg lb lbs pound oz ounc ton'.split(' ');

/** The measure word at the start of a text. */
export const MEASURE = MEASURES.join('|');

const QUANTITY = new RegExp(
  String.raw`(?<![\d.a-z])([$€£¥] ?|百分之|第)?(${NUMERAL})(?: ?(?:[-–~至到]|to) ?(${NUMERAL}))?([多余+])?[ -]?(%|${MEASURE}|per cent|km2|[a-z]+)?`,
  'g',
);
const HEDGE_BEFORE =
  /(?:[约近超逾]|超过|突破|至少|不到|将近|about|around|over|nearly|almost|than|least|roughly|approximately|some|~)[了为]? ?$/;
const HEDGE_AFTER = /^(?:左右|以上|上下)/;
const HEDGED = 0.1;

export const unitOf = (word: string): string => UNITS.get(word)?.unit ?? (STOP_WORDS.has(word) ? '' : stem(word));

/** The size of the last digit that counts. Trailing zeros are taken for rounding, up to a twentieth of the amount. */
function rounding(numeral: string, amount: number): number {
  if (numeral.includes('^') && amount < 1) return amount / 20;
  const decimals = /\.(\d+)/.exec(numeral)?.[1]?.length;
  if (decimals) return (amount / Number.parseFloat(numeral.replaceAll(',', '')) || 1) / 10 ** decimals;
  const zeros = /0*$/.exec(amount.toFixed())?.[0].length ?? 0;
  return Math.max(1, Math.min(10 ** zeros, amount / 20));
}

function toQuantity(match: RegExpExecArray, folded: string): Quantity | undefined {
  const [whole, prefix, from = '', to, more, after = ''] = match;
  const word = prefix?.trim() ?? after.replace('per cent', '%');
  const unit = unitOf(word);
  // Chinese numerals and "one" are mostly parts of ordinary words and phrases.
  if (
    /^(?:[^ -~]|one$)/.test(from) &&
    (!(unit || /^.[百千万亿]./.test(from)) || /^(?:one|一[个种点起部度次场项条件]|十分)/.test(from + after))
  )
    return;
  const high = parseNumeral(to ?? from);
  // In 3-5万 the scale belongs to both ends.
  const scale = to && /^[\d.]+$/.test(from) ? high / Number.parseFloat(to.replaceAll(',', '')) || 1 : 1;
  const low = parseNumeral(from) * scale;
  const isUnit = UNITS.has(after) || (unit && !prefix);
  const start = match.index;
  const end = match.index + whole.slice(0, isUnit ? undefined : -after.length || undefined).replace(/[ -]$/, '').length;
  const hedged =
    more ||
    HEDGE_BEFORE.test(folded.slice(Math.max(0, start - 14), start)) ||
    HEDGE_AFTER.test(folded.slice(end, end + 2));
  const slack = Math.abs(high - low) / 2 + Math.max(rounding(to ?? from, high), hedged ? high * HEDGED : 0);
  const factor = UNITS.get(word)?.factor ?? 1;
  return { kind: 'number', start, end, amount: ((low + high) / 2) * factor, low, high, slack: slack * factor, unit };
}

/** The quantities in a folded text. */
export const quantitiesOf = (folded: string): Quantity[] =>
  matchesOf(QUANTITY, folded)
    .map((match) => toQuantity(match, folded))
    .filter((quantity) => quantity !== undefined);
