import type { Lang, Localised } from '../../base/lang.ts';
import { wordList } from '../../nlp/word-list.ts';

export interface MeasureUnit {
  dimension: string;
  /** In the first unit of its dimension. */
  size: number;
  /** Folded. The first is its symbol, where it has one. */
  names: string[];
  /** Added to a temperature before it is scaled. */
  offset: number;
  /** Which of several definitions this is. */
  basis?: Localised;
  /** It is the first reading of its names only in these languages. */
  usualIn?: Lang[];
}

type Row = [size: number, names: string, more?: Partial<MeasureUnit>];

const basis = (cn: string, tw: string, en: string, ...usualIn: Lang[]): Partial<MeasureUnit> => ({
  basis: { 'zh-CN': cn, 'zh-TW': tw, en },
  ...(usualIn.length && { usualIn }),
});
const mainland = (rule: string) => basis(`市制：${rule}`, `市制：${rule}`, `mainland China: ${rule}`);
const taiwan = (rule: string) => basis(`台制：${rule}`, `台制：${rule}`, `Taiwan: ${rule}`, 'zh-TW');
const US = basis('美制', '美制', 'US measure');
const IMPERIAL = basis('英制', '英制', 'imperial measure');
const BINARY = basis('按 1024 进位', '按 1024 進位', 'in steps of 1,024', 'zh-CN', 'zh-TW');
const DECIMAL = basis('按 1000 进位', '按 1000 進位', 'in steps of 1,000');

const [INCH, FOOT, MILE, POUND, GALLON, PING] = [0.0254, 0.3048, 1609.344, 453.59237, 3.785411784, 400 / 121];
const square = (symbol: string, words: string, chinese: string): string =>
  [
    `${symbol}2, ${symbol}^2, sq ${symbol}, sq${symbol}, square ${symbol}, ${chinese}`,
    ...wordList(words).map((word) => `square ${word}, sq ${word}`),
  ].join();
const cubic = (symbol: string, words: string, chinese: string): string =>
  [`${symbol}3, ${symbol}^3, cu ${symbol}, ${chinese}`, ...wordList(words).map((word) => `cubic ${word}`)].join();
const bytes = (power: number, prefix: string, names: string): Row[] => [
  [1000 ** power, `${prefix}b, ${names}`, DECIMAL],
  [1024 ** power, `${prefix}b, ${names}`, BINARY],
  [1024 ** power, `${prefix}ib`],
];

/** English plurals in -s need no listing. A name that stands in several rows is read as the conversion needs. */
const DIMENSIONS: Record<string, Row[]> = {
  length: [
    [1, 'm, meter, metre, 米, 公尺'],
    [1000, 'km, kilometer, kilometre, k, 公里, 千米'],
    [0.1, 'dm, decimeter, 分米'],
    [0.01, 'cm, centimeter, centimetre, 厘米, 公分'],
    [0.001, 'mm, millimeter, millimetre, 毫米, 公厘'],
    [1e-6, 'μm, um, micron, micrometer, 微米'],
    [1e-9, 'nm, nanometer, 纳米, 奈米'],
    [INCH, `in, inch, inches, ", '', 英寸, 吋, 英吋`],
    [FOOT, "ft, foot, feet, ', 英尺, 呎, 英呎"],
    [3 * FOOT, 'yd, yard, 码'],
    [MILE, 'mi, mile, 英里, 哩, 英哩'],
    [1852, 'nmi, nautical mile, 海里, 浬'],
    [9460730472580800, 'ly, light year, light-year, lightyear, 光年'],
    [500, '里, 华里, 市里', mainland('1 里 = 500 m')],
    [10 / 3, '丈', mainland('3 丈 = 10 m')],
    [1 / 3, '尺, 市尺', mainland('3 尺 = 1 m')],
    [10 / 33, '尺, 台尺', taiwan('1 尺 ≈ 30.3 cm')],
    [
      1 / 30,
      '寸, 市寸',
      basis('市寸；屏幕的“寸”是英寸，合 2.54 cm', '市寸；螢幕的「吋」合 2.54 cm', 'Chinese cun, not inches'),
    ],
    [1 / 33, '寸, 台寸', taiwan('1 寸 ≈ 3.03 cm')],
  ],
  mass: [
    [1, 'g, gram, gramme, 克, 公克'],
    [1000, 'kg, kilogram, kilo, 公斤, 千克'],
    [0.001, 'mg, milligram, 毫克'],
    [1e-6, 'μg, ug, mcg, microgram, 微克'],
    [1e6, 't, tonne, metric ton, ton, 吨, 公吨', basis('公吨', '公噸', 'metric tons')],
    [2000 * POUND, 'short ton, us ton'],
    [POUND, 'lb, pound, 磅, 英磅'],
    [POUND / 16, 'oz, ounce, 盎司, 安士'],
    [31.1034768, 'ozt, troy ounce, troy oz, 金衡盎司'],
    [14 * POUND, 'st, stone, 英石'],
    [0.2, 'ct, carat, 克拉'],
    [500, '斤, 市斤, jin, catty', mainland('1 斤 = 500 g')],
    [600, '斤, 台斤', taiwan('1 斤 = 600 g')],
    [604.78982, '港斤, 司马斤'],
    [50, '两, 市两', mainland('1 两 = 50 g')],
    [37.5, '两, 台两', taiwan('1 兩 = 37.5 g')],
    [5, '钱', mainland('1 钱 = 5 g')],
    [3.75, '钱, 台钱', taiwan('1 錢 = 3.75 g')],
  ],
  area: [
    [1, square('m', 'meter, metre', '平方米, 平方公尺, 平米, 平方, 平')],
    [1e6, square('km', 'kilometer, kilometre', '平方公里, 平方千米')],
    [0.01, square('dm', 'decimeter', '平方分米')],
    [1e-4, square('cm', 'centimeter, centimetre', '平方厘米, 平方公分')],
    [1e-6, square('mm', 'millimeter, millimetre', '平方毫米')],
    [INCH ** 2, square('in', 'inch, inches', '平方英寸')],
    [FOOT ** 2, square('ft', 'foot, feet', '平方英尺, 平方呎, 平方尺, 呎')],
    [9 * FOOT ** 2, square('yd', 'yard', '平方码')],
    [MILE ** 2, square('mi', 'mile', '平方英里')],
    [1e4, 'ha, hectare, 公顷'],
    [4046.8564224, 'acre, 英亩'],
    [1e4 / 15, '亩, 亩地, 市亩, mu'],
    [1e3 / 15, '分地', mainland('10 分 = 1 亩')],
    [PING, '坪, ping'],
    [2934 * PING, '甲, 甲地'],
  ],
  volume: [
    [1, 'l, liter, litre, 升, 公升'],
    [
      0.001,
      `ml, milliliter, millilitre, cc, 毫升, 西西, ${cubic('cm', 'centimeter, centimetre', '立方厘米, 立方公分')}`,
    ],
    [1000, cubic('m', 'meter, metre', '立方米, 立方公尺, 立方, 方')],
    [1, cubic('dm', 'decimeter', '立方分米')],
    [1e-6, `μl, ul, 微升, ${cubic('mm', 'millimeter, millimetre', '立方毫米')}`],
    [1000 * FOOT ** 3, cubic('ft', 'foot, feet', '立方英尺')],
    [1000 * INCH ** 3, cubic('in', 'inch, inches', '立方英寸')],
    [GALLON, 'gal, gallon, us gallon, 加仑, 美制加仑', US],
    [4.54609, 'imperial gallon, uk gallon, 英制加仑', IMPERIAL],
    [GALLON / 4, 'qt, quart, 夸脱', US],
    [GALLON / 8, 'pt, pint, 品脱', US],
    [4.54609 / 8, 'imperial pint, uk pint', IMPERIAL],
    [GALLON / 16, 'cup', US],
    [GALLON / 128, 'fl oz, floz, fl. oz, fluid ounce, fluid oz, oz, ounce, 液盎司, 液体盎司, 盎司', US],
    [GALLON / 256, 'tbsp, tablespoon, 汤匙, 大匙', US],
    [GALLON / 768, 'tsp, teaspoon, 茶匙, 小匙', US],
    [42 * GALLON, 'bbl, barrel'],
  ],
  temperature: [
    [
      1,
      '°c, c, celsius, centigrade, degree celsius, degrees celsius, degrees c, 摄氏度, 摄氏, 度c, 度',
      { offset: 273.15 },
    ],
    [
      5 / 9,
      '°f, f, fahrenheit, farenheit, degree fahrenheit, degrees fahrenheit, degrees f, 华氏度, 华氏, 度f',
      { offset: 459.67 },
    ],
    [1, 'k, kelvin, 开尔文, 开氏度'],
  ],
  speed: [
    [
      1,
      'km/h, kmh, kph, kmph, km per hour, kilometers per hour, kilometres per hour, 公里每小时, 千米每小时, 公里/小时, 千米/小时, 公里, 时速',
    ],
    [3.6, 'm/s, meters per second, metres per second, 米每秒, 米/秒'],
    [MILE / 1000, 'mph, miles per hour, miles an hour, 英里每小时, 英里/小时, 迈'],
    [1.852, 'kn, knot, 节'],
  ],
  time: [
    [1, 's, sec, second, 秒, 秒钟'],
    [0.001, 'ms, millisecond, 毫秒'],
    [60, 'min, minute, 分钟, 分'],
    [3600, 'h, hr, hour, 小时, 钟头'],
    [86400, 'day, 天'],
    [604800, 'week, 周, 星期, 礼拜'],
    [31536000, 'year, 年', basis('按平年 365 天', '按平年 365 天', 'a year of 365 days')],
  ],
  data: [
    [1, 'byte, b, 字节, 位元组'],
    [1 / 8, 'bit, 比特, 位元'],
    ...bytes(1, 'k', 'kilobyte, k'),
    ...bytes(2, 'm', 'megabyte, 兆, m'),
    ...bytes(3, 'g', 'gigabyte, gig, g'),
    ...bytes(4, 't', 'terabyte, t'),
  ],
  bandwidth: [
    [1, 'mbps, mbit/s'],
    [1000, 'gbps'],
    [8, 'mb/s'],
  ],
  energy: [
    [1, 'j, joule, 焦耳, 焦'],
    [1000, 'kj, kilojoule, 千焦, 千焦耳'],
    [
      4184,
      'kcal, kilocalorie, calorie, 千卡, 大卡, 卡路里',
      basis('食物热量：千卡', '食物熱量：大卡', 'food calories (kcal)'),
    ],
    [4.184, 'cal, 卡'],
    [3600, 'wh, 瓦时'],
    [3.6e6, 'kwh, kilowatt hour, 千瓦时, 度电, 度'],
    [3.6, 'milliwatt hour, 毫瓦时'],
    [3.6e9, 'mwh, megawatt hour, 兆瓦时', basis('MWh：兆瓦时', 'MWh：百萬瓦時', 'MWh: megawatt hour')],
    [3.6e12, 'gwh, gigawatt hour, 吉瓦时'],
    [1055.05585, 'btu'],
  ],
  power: [
    [1, 'w, watt, 瓦, 瓦特'],
    [1e-3, 'milliwatt, 毫瓦'],
    [1000, 'kw, kilowatt, 千瓦'],
    [1e6, 'mw, megawatt, 兆瓦', basis('MW：兆瓦', 'MW：百萬瓦', 'MW: megawatt')],
    [1e9, 'gw, gigawatt, 吉瓦'],
    [745.69987, 'hp, horsepower', IMPERIAL],
    [735.49875, 'ps, 马力, 匹马力', basis('公制马力', '公制馬力', 'metric horsepower')],
  ],
  pressure: [
    [1, 'pa, pascal, 帕, 帕斯卡'],
    [100, 'hpa, mbar, 百帕'],
    [1000, 'kpa, 千帕'],
    [1e6, 'mpa, 兆帕'],
    [1e5, 'bar, 巴'],
    [101325, 'atm, atmosphere, 大气压, 标准大气压'],
    [6894.757293, 'psi'],
    [133.322387, 'mmhg, 毫米汞柱'],
  ],
  angle: [
    [1, '°, degree, deg, 度'],
    [180 / Math.PI, 'rad, radian, 弧度'],
  ],
};

/** Symbols that mean another unit than their lower-case form does. */
export const BY_CASE = new Map(
  Object.entries({ mW: 'milliwatt', mWh: 'milliwatt hour', 'Mb/s': 'mbps', MBps: 'mb/s' }),
);

const withPlural = (name: string): string[] =>
  /[a-z]{2}$/.test(name) && !name.endsWith('s') && name !== 'in' ? [name, `${name}s`] : [name];

let byName: Map<string, MeasureUnit[]> | undefined;

/** Each name, with every unit that it can mean. */
export function unitsByName(): Map<string, MeasureUnit[]> {
  if (byName) return byName;
  byName = new Map();
  for (const [dimension, rows] of Object.entries(DIMENSIONS)) {
    for (const [size, listed, more] of rows) {
      const unit = { dimension, size, names: wordList(listed), offset: 0, ...more };
      for (const name of unit.names.flatMap(withPlural)) byName.set(name, [...(byName.get(name) ?? []), unit]);
    }
  }
  return byName;
}

/** What a unit's name can mean, the likeliest first. */
export const readingsOf = (name: string, lang: Lang): MeasureUnit[] =>
  (unitsByName().get(name) ?? []).toSorted((a, b) =>
    a.dimension === b.dimension ? Number(b.usualIn?.includes(lang) ?? 0) - Number(a.usualIn?.includes(lang) ?? 0) : 0,
  );

/** What an amount is converted into when the question names nothing. */
export function usualTarget({ dimension, size }: MeasureUnit): string | undefined {
  if (dimension === 'length' && Math.log10(size) % 1) return size > 100 ? 'km' : size > 0.5 ? 'm' : 'cm';
  if (dimension === 'mass' && Math.log10(size) % 1) return size > 100 ? 'kg' : 'g';
  if (dimension === 'volume' && Math.log10(size) % 1) return size > 0.9 ? 'L' : 'mL';
  if (dimension === 'area' && size !== 1) return 'm²';
  if (dimension === 'speed' && size !== 1) return 'km/h';
  return dimension === 'temperature' && size !== 1 ? '°C' : undefined;
}
