import { hasHan } from '../../base/text.ts';
import { wordsPattern } from '../../nlp/patterns.ts';
import { wordList } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';
import { ofType, spanOf, type WordToken } from '../scan.ts';
import { AND } from '../words.ts';
import { knownPlaces, placesCalled } from './known.ts';

/** A place as a question names it. */
export interface PlaceMention {
  /** Folded. */
  name: string;
  typed: string;
  /** The larger place that is named with it: 江苏 in 江苏常州, Texas in "Paris, Texas". */
  within?: string;
  /** The gazetteer has the name. */
  known: boolean;
}

/** A text that holds one of these is not the name of a place. */
const NOT_PLACES = wordsPattern(
  wordList(`什么, 怎么, 如何, 为何, 为啥, 哪, 谁, 我, 你, 他, 她, 这, 那种, 很, 不, 没, 最, 适合, 影响, 关于, 描写, 形容, 表示, 各种, 常见, 下载, 安装, 删除, 设置
  显示, 桌面, 手机, 软件, 插件, 接口, 英语, 英文, 日语, 极端, 恶劣, 异常, 灾害, 高温, 低温, 寒冷, 炎热, 雾霾, 沙尘, 对流, 雷雨, 暴雨, 阴雨, 雨雪, 大风, 台风, 梅雨
  晴朗, 潮湿, 干燥, 好, 坏, 历史, 全年, 全国, 全球, 世界, 过去, 昨, 前天, 去年, 今年, 明年, 季, 春节, 国庆, 过年, 冬天, 夏天, 春天, 秋天, 室内, 车内, 火星, 月球, 太空
  心情, 爱情, 恋爱, 动物, 植物, 科学, 幼儿, 小班, 中班, 大班, 教案, 作文, 日记, 儿歌, 绘本
  墨迹, 彩云, 雅虎, 苹果, 小米, 华为, 中央, 游戏, 原神, 动森, 播报, 开盘, 开门, 关门, 营业, 上班, 下班, 比赛, 直播, 系统, 电脑, 服务器
  extreme, severe, bad, good, nice, best, worst, cold, hot, warm, fair, stormy, wet, winter, summer, spring, autumn, fall, space, mars, moon
  heavy, strange, weird, crazy, wild, rough, foul, perfect, beautiful, lovely, great, mild, dry, colder, warmer, sunny, rainy, windy, cloudy, snowy
  beach, pool, hoodie, running, flying, fishing, aviation, marine
  average, annual, monthly, historical, history, yesterday, last, january, february, march, april, june, july, august, september, october
  november, december, app, apps, api, widget, apple, google, yahoo, bbc, iphone, android, windows, python, java, javascript, excel, sql
  linux, minecraft, game, my, your, our, this, why, who, which, when, where, under, all, types, type, sweater, spanish, french, english
  german, chinese, japanese, words, general, physics, history, advance, half, time, music, indoor, and, or, vs, not, with`),
);
/** A room, a machine, a market or a month: 卧室空气质量, 四月天气. */
const THING = /[室房厅厨车机器箱柜]$|[股楼]市$|[一二三四五六七八九十]月份?$/;
const PLACE_LIKE = /^(?:[一-鿿]{2,8}|[a-zà-ɏ][a-zà-ɏ.'-]+(?:,? [a-zà-ɏ.'-]+){0,3})$/u;

/** The place that the `place` and `other` tokens of a question name. Null when they are no place. */
export function mentionIn(phrase: Phrase, tokens: WordToken[]): PlaceMention | null | undefined {
  const parts = ofType(tokens, 'place', 'other');
  const [first, second] = parts;
  const whole = spanOf(phrase, parts);
  if (!first || !whole) return undefined;
  if (!second && first.type === 'place') return { name: first.key, typed: first.typed, known: true };
  const inside = tokens.slice(tokens.indexOf(first), tokens.indexOf(parts.at(-1) as WordToken));
  // Only a one-character word can be part of a name by chance.
  const isOnePiece = inside.every(
    (token) => parts.includes(token) || token.text.length === 1 || /^(?:of|the|on)$/.test(token.text),
  );
  if (!isOnePiece || !PLACE_LIKE.test(whole.text) || NOT_PLACES.test(whole.text) || THING.test(whole.text)) return null;
  const isChinese = !/^[a-z]/.test(whole.text);
  // Chinese names the larger place first, and English last.
  const [outer, inner] = isChinese
    ? [first, spanOf(phrase, parts.slice(1))]
    : [parts.at(-1) as WordToken, spanOf(phrase, parts.slice(0, -1))];
  if (!inner || (isChinese ? outer.type !== 'place' : outer.type !== 'place' && first.type !== 'place')) {
    const [name = '', within] = whole.text.split(/, ?/);
    return { name, typed: whole.typed, within, known: false };
  }
  const isKnown = inner.type === 'place' && parts.length === 2;
  if (isChinese && knownPlaces().cities.has(outer.key)) {
    // A district has its city's weather. Two cities are not one place.
    const isDistrict = isKnown ? inner.key === '朝阳' : /[区县镇]$/.test(inner.text) || inner.text.length === 2;
    return isDistrict ? { name: outer.key, typed: outer.typed, known: true } : null;
  }
  const [city] = placesCalled(inner.key);
  const agrees = isKnown && placesCalled(outer.key).some(({ timeZone }) => timeZone === city?.timeZone);
  const within = outer.type === 'place' ? outer.key : outer.text;
  return agrees
    ? { name: inner.key, typed: inner.typed, within, known: true }
    : { name: isKnown ? inner.key : inner.text, typed: whole.typed, within, known: false };
}

/** The cities of a question that names several and nothing unknown: 北京和上海, "Paris and London". */
export function citiesIn(phrase: Phrase, tokens: WordToken[]): PlaceMention[] {
  const parts = ofType(tokens, 'place', 'other').filter(({ text }) => !AND.includes(text));
  const areCities = parts.every(({ type, key }) => type === 'place' && knownPlaces().cities.has(key));
  // 北京朝阳 and "London, Ontario" are one place.
  if (parts.length < 2 || !areCities || mentionIn(phrase, tokens)?.known) return [];
  const isList = hasHan(phrase.text) || tokens.some(({ text }) => AND.includes(text));
  return isList ? parts.map(({ key, typed }) => ({ name: key, typed, known: true })) : [];
}
