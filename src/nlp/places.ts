/** Places are set against each other only within a level: Tokyo does not contradict Japan. */
export type PlaceKind = 'country' | 'province' | 'city';

const PROVINCES = `河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海 内蒙古
  广西 西藏 宁夏 新疆`;
const CITIES = `北京 上海 天津 重庆 香港 澳门 石家庄 太原 沈阳 长春 哈尔滨 南京 杭州 合肥 福州 南昌 济南 郑州 武汉 长沙 广州 海口 成都
  贵阳 昆明 西安 兰州 西宁 呼和浩特 南宁 拉萨 银川 乌鲁木齐 深圳 厦门 青岛 大连 宁波 苏州 珠海 三亚 台北 高雄 东京 大阪 京都 首尔 纽约
  华盛顿 洛杉矶 旧金山 芝加哥 亚特兰大 多伦多 温哥华 伦敦 巴黎 柏林 罗马 米兰 雅典 马德里 巴塞罗那 莫斯科 悉尼 墨尔本 迪拜 多哈 曼谷
  雅加达 新德里 孟买 开罗 日内瓦 维也纳 布鲁塞尔 里约`;
/** Short names in common use, with the name that the runtime gives. */
const ALIASES: Record<string, string> = {
  阿联酋: '阿拉伯联合酋长国',
  沙特: '沙特阿拉伯',
  印尼: '印度尼西亚',
  英格兰: '英国',
  england: 'united kingdom',
  uk: 'united kingdom',
  usa: 'united states',
};

interface Gazetteer {
  kinds: Map<string, PlaceKind>;
  /** Finds the Chinese names in a folded text, except in 北京时间 and in a dateline. */
  chinese: RegExp;
}

let built: Gazetteer | undefined;

let countries: [chinese: string, english: string][] | undefined;

/** Every country that the runtime can name, in lower case. */
export function countryNames(): [chinese: string, english: string][] {
  if (countries) return countries;
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const namesIn = (locale: string) => new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  const [chinese, english] = [namesIn('zh'), namesIn('en')];
  countries = [];
  for (const code of letters.flatMap((a) => letters.map((b) => a + b))) {
    const name = chinese.of(code);
    if (name) countries.push([name.toLowerCase(), english.of(code)?.toLowerCase() ?? '']);
  }
  return countries;
}

/** China's provinces, large cities, and every country that the runtime can name. Built on first use. */
export function gazetteer(): Gazetteer {
  if (built) return built;
  const levels: [PlaceKind, string[]][] = [
    ['country', [...countryNames().flat(), ...Object.keys(ALIASES)]],
    ['province', PROVINCES.split(/\s+/)],
    ['city', CITIES.split(/\s+/)],
  ];
  const kinds = new Map(levels.flatMap(([kind, names]) => names.map((name) => [name, kind] as const)));
  const chinese = [...kinds.keys()].filter((name) => /^\p{sc=Han}+$/u.test(name)).sort((a, b) => b.length - a.length);
  built = { kinds, chinese: new RegExp(String.raw`(?:${chinese.join('|')})(?!时间|\d+月\d+日电)`, 'g') };
  return built;
}

export const standardName = (place: string): string => (Object.hasOwn(ALIASES, place) && ALIASES[place]) || place;
