import { NUMERAL } from '../../nlp/numerals.ts';
import { wordList, wordTable } from '../../nlp/word-list.ts';
import { DATE_NUMBER } from '../days.ts';

const SOLAR_TERMS =
  wordList(`小寒, 大寒, 立春, 雨水, 惊蛰, 春分, 清明, 谷雨, 立夏, 小满, 芒种, 夏至, 小暑, 大暑, 立秋, 处暑, 白露, 秋分, 寒露, 霜降
  立冬, 小雪, 大雪, 冬至`);

/**
 * By the rule that dates them: `solar MONTH DAY`, `lunar MONTH DAY` (day 0 is the eve of the first),
 * `term NAME`, `weekday MONTH NTH WEEKDAY` (Monday is 0), and `easter DAYS_AFTER`.
 */
export const FESTIVALS = {
  ...Object.fromEntries(SOLAR_TERMS.map((term) => [`term ${term}`, [term]])),
  ...wordTable(`lunar 1 1: 春节, 过年, 农历新年, 大年初一, 农历年, chinese new year, lunar new year, spring festival
    lunar 1 0: 除夕, 除夕夜, 大年三十, 年三十, chinese new year's eve; lunar 1 15: 元宵, 元宵节, lantern festival; lunar 2 2: 龙抬头
    lunar 5 5: 端午, 端午节, dragon boat festival; lunar 7 7: 七夕, 七夕节, 七夕情人节, qixi; lunar 7 15: 中元节, 鬼节, ghost festival
    lunar 8 15: 中秋, 中秋节, mid-autumn festival, mid autumn festival, moon festival; lunar 9 9: 重阳, 重阳节; lunar 12 8: 腊八, 腊八节
    lunar 12 23: 小年, 北方小年; lunar 12 24: 南方小年; term 清明: 清明, 清明节, qingming, qingming festival, tomb sweeping day
    solar 1 1: 元旦, 元旦节, 新年, new year, new year's, new years, new year's day, new years day; solar 12 31: 跨年, 年底, new year's eve, new years eve, end of the year
    solar 2 14: 情人节, valentine's day, valentines day, valentine's, valentines; solar 3 8: 妇女节, 三八节, women's day; solar 3 12: 植树节
    solar 3 17: st patrick's day, st patricks day; solar 4 1: 愚人节, april fools, april fools day; solar 5 1: 劳动节, 五一, 五一节, 五一劳动节, may day
    solar 10 10: 双十节; solar 10 31: 万圣节, 万圣夜, halloween; solar 11 11: 双十一, 双11, 光棍节; solar 12 24: 平安夜, christmas eve
    solar 12 25: 圣诞, 圣诞节, 耶诞节, christmas, christmas day, xmas; solar 12 26: boxing day; weekday 5 2 6: 母亲节, mother's day, mothers day
    weekday 6 3 6: 父亲节, father's day, fathers day; weekday 11 4 3: 感恩节, thanksgiving, thanksgiving day; weekday 9 1 0: labor day
    weekday 5 -1 0: memorial day; solar 10 1: 国庆, 国庆节, 十一; solar 6 1: 儿童节, 六一; solar 9 10: 教师节
    easter 0: 复活节, easter, easter sunday; easter -2: good friday`),
};

/** Taiwan keeps these on other days. */
export const IN_TAIWAN: Record<string, string> = {
  'weekday 6 3 6': 'solar 8 8',
  'solar 10 1': 'solar 10 10',
  'solar 6 1': 'solar 4 4',
  'solar 9 10': 'solar 9 28',
};

/** The names that the State Council's notices use. */
export const OFFICIAL_NAMES: Record<string, string> = {
  'solar 1 1': '元旦',
  'lunar 1 1': '春节',
  'lunar 1 0': '春节',
  'term 清明': '清明',
  'solar 5 1': '劳动',
  'lunar 5 5': '端午',
  'lunar 8 15': '中秋',
  'solar 10 1': '国庆',
};

export const RELATIVE_YEARS = wordTable(
  '0: 今年, 本年, this year; 1: 明年, next year; 2: 后年; -1: 去年, last year; -2: 前年',
);

/** What is asked about a day. */
export const ASKS =
  wordTable(`date: 几号, 几月几号, 几月几日, 几月几, 多少号, 哪天, 哪一天, 什么时候, 啥时候, 何时, 什么时间, 时间, 日期, 什么日期, 星期几, 周几, 礼拜几, 什么日子, 啥日子, 日历, 阳历, 公历, 新历, 国历, 西历, when, when's, whens, date, what day, which day, what day of the week, what date, day of the week, day of week, weekday, day
  lunar: 农历, 阴历, 旧历, 初几, lunar, lunar date, lunar calendar, chinese calendar
  count: 几天, 多少天, 多久, 倒计时, 倒数, 天数, how many days, how long, days, countdown, number of days, how many sleeps
  weeks: 几周, 多少周, 几个星期, how many weeks, weeks
  week: 第几周, week number, what week, which week, week of the year, 第几天, day of the year
  term: 节气, 什么节气, 啥节气, solar term
  zodiac: 什么年, 啥年, 生肖, 什么生肖, 属什么, 属啥, 属相, chinese zodiac, zodiac animal
  leap: 闰年, leap year
  holiday: 放假, 放假安排, 假期, 假期安排, 放几天, 放几天假, 怎么放, 怎么放假, 调休, 怎么调休, 如何调休, 怎么休, 补班, 节假日, 法定节假日, 法定假日, 休几天, 长假, 小长假, 放假时间表, public holidays, holidays, holiday schedule
  workday: 上班, 上不上班, 工作日, 休息日, 放不放假`);

export const MAINLAND = wordList('中国, 大陆, 国内, 国务院, china, chinese, mainland');
export const PAST = wordList('过去, 过了, 已经, since, ago, was, has it been');
export const IDLE_WORDS =
  wordList(`还有, 还剩, 还要, 还差, 剩, 离, 距, 距离, 到, 至, 从, 之间, 相差, 相隔, 间隔, 在, 要, 需要, 用, 是不是, 对应, 转, 换算, 年, 安排, 下一个, 下个
  下次, 最近, 开始, 出生, 什么, 换成, -, ~, until, till, til, to, before, left, between, from, in, on, for, will, be, would, fall, falls, next, more, away, we, did, year`);

const LUNAR_DAY = '(?:初[一二三四五六七八九十]|[廿卅][一二三四五六七八九]?)';
export const LUNAR_DATE = new RegExp(
  [
    String.raw`(?:农历|阴历|旧历) ?的?(?:\d{4} ?年)? ?闰?(?:[正冬腊]|${DATE_NUMBER})月(?:${LUNAR_DAY}|初?${DATE_NUMBER})[日号]?`,
    `闰?(?:[正冬腊]月(?:${LUNAR_DAY}|${DATE_NUMBER})|${DATE_NUMBER}月${LUNAR_DAY})|八月十五(?![日号])|大年${LUNAR_DAY}`,
  ].join('|'),
  'y',
);
export const YEAR = /(?:19|20)\d\d(?!\d)(?: ?年)?/y;

const LENGTH = `(?:${NUMERAL}|an?) ?个?(?:天|日|周|星期|礼拜|月|年|(?:day|week|month|year)s?)`;
/** 100天后, "3 weeks ago", "in 90 days", "45 days after". */
export const SHIFT = new RegExp(
  `${LENGTH} ?(?:[之以]?[前后]|from|after|before|ago|later)|(?:in|plus|minus|\\+|再过|算起|起|[往向之][前后][推数]?|[加减]上?|[前后])的?第? ?${LENGTH}`,
  'y',
);
