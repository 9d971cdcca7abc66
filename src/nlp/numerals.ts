const DIGITS = '零一二三四五六七八九';
const CHINESE_SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };
const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ENGLISH_SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
  bn: 1e9,
  trillion: 1e12,
};

const FIGURE = String.raw`(?:\d{1,3}(?:,\d{3}(?!\d)){1,5}|\d{1,15})(?:\.\d{1,9})?`;
const SPELLED = String.raw`\b(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\b`;
const SCALED = String.raw`(?: ?(?:${Object.keys(ENGLISH_SCALES).join('|')})\b){0,2}`;

/** A number in folded text: 12,000, 1.2万, 1万2千, 十二, twelve, 1.2 million, 9.6×10^6. */
export const NUMERAL = [
  String.raw`(?:${FIGURE} ?[×x*] ?)?\d{1,4}\^[-−]?\d{1,2}(?!\d)`,
  String.raw`${FIGURE} ?[多余]?(?:[百千]?[万亿]{1,2}(?:\d{1,4}[千万])?|千(?![米克瓦]))`,
  `(?:${FIGURE}|${SPELLED})${SCALED}`,
  '[一二两三四五六七八九十](?:[〇零一二两三四五六七八九十百万亿]|千(?![米克瓦])){0,14}(?:点[零一二三四五六七八九]{1,4}[万亿]?)?',
].join('|');

/** A number under a hundred in Chinese, or one of up to three digits. */
export const SMALL_NUMERAL = /\d{1,3}(?!\d)|[二三四五六七八九]?十[一二三四五六七八九]?|零?[一二两三四五六七八九]|零/;

const digitOf = (character: string): number => DIGITS.indexOf(character.replace('两', '二').replace('〇', '零'));

function parseChinese(numeral: string): number {
  const text = numeral.replace(/[^\d.]/g, (character) =>
    character === '点' ? '.' : digitOf(character) < 0 ? character : `${digitOf(character)}`,
  );
  let total = 0;
  let pending = 0;
  let lastScale = 0;
  for (const token of text.match(/[\d.]+|[十百千万亿]/g) ?? []) {
    const scale = CHINESE_SCALES[token];
    if (!scale) pending = Number(token);
    else {
      // A scale multiplies all the smaller parts before it: 三千五百万.
      const smaller = scale < 1e4 ? 0 : total % scale;
      total += (smaller + pending || 1) * scale - smaller;
      [pending, lastScale] = [0, scale];
    }
  }
  // A last lone digit is of the next lower scale: 一万二 is 12,000.
  return total + (/[百千万亿]\d$/.test(text) ? (pending * lastScale) / 10 : pending);
}

/** The amount that a match of `NUMERAL` stands for. */
export function parseNumeral(numeral: string): number {
  if (/^\d+$/.test(numeral)) return Number(numeral);
  const text = numeral.replaceAll(',', '');
  const [, factor = 1, base, power] = /^(?:([\d.]+) ?[×x*] ?)?(\d+)\^(.+)$/.exec(text) ?? [];
  if (power) return Number(factor) * Number(base) ** Number(power.replace('−', '-'));
  if (/[^ -~]/.test(text)) return parseChinese(text);
  let amount = 0;
  for (const token of text.match(/[\d.]+|[a-z]+/g) ?? []) {
    if (ENGLISH_SCALES[token]) amount *= ENGLISH_SCALES[token];
    else if (TENS.includes(token)) amount += 20 + 10 * TENS.indexOf(token);
    else amount += SMALL.includes(token) ? SMALL.indexOf(token) : Number(token);
  }
  return amount;
}
