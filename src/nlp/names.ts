import { hasHan } from '../base/text.ts';
import { matchesOf } from './patterns.ts';
import { gazetteer, type PlaceKind, standardName } from './places.ts';
import { STOP_WORDS, type TextRange } from './words.ts';

export interface Name extends TextRange {
  kind: 'person' | PlaceKind | 'name';
  /** Its folded words. */
  words: string[];
}

const LATIN_WORD = /[A-Za-z\u00c0-\u024f]+(?:[-'’][A-Z][a-z\u00df-\u024f]+)?\.?/g;
const PARTICLES = new Set(['de', 'van', 'von', 'da', 'del', 'bin', 'la']);
/** Capitalised in headings, credits and dates without being names. */
const NOT_NAMES = new Set(
  `january february march april may june july august september october november december monday tuesday wednesday thursday
  friday saturday sunday mr mrs dr sir director president ceo actor actress author cast crew list official retrieved view
  despite results flag watch read see new news video movie film series season episode review best first final world wins winner says`.split(
    /\s+/,
  ),
);

const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵覃武钱戴严莫孔汤温康施文牛樊葛邢齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿兰焦俞左柳甘祝包宁符舒阮柯纪梅童凌毕裴霍涂苗谷盛曲翁冉骆蓝游辛靳柴鲍喻祁蒲房滕屈饶牟艾穆卓古吉缪项褚娄窦戚岑景宫费卜冷晏席卫柏宗瞿桂佟臧闵邬卞姬仇栾隋刁沙巫寇桑郎甄丛仲虞敖巩佘池麦屠赖洪傅萧高方任';
/** The characters that foreign names are spelled with. */
const SOUNDS =
  '娃翰妃芙婕琪茜阿埃艾爱安昂奥澳巴芭拜班邦保鲍贝本比彼毕宾波伯勃博卜布查茨达大戴黛丹道德登迪狄蒂帝丁东杜敦顿多朵厄恩尔法凡范菲费芬丰冯佛夫弗福伏盖甘冈戈哥格根贡古圭哈海罕汉豪赫黑亨洪胡华怀霍基吉季加嘉佳贾杰捷金卡喀凯坎康考柯科可克肯库夸奎昆拉腊莱赖兰朗劳勒雷蕾黎里理利莉丽历廉连良列林琳留龙隆卢鲁露路伦罗洛马玛迈麦曼芒梅门蒙孟米密敏明摩莫墨默姆穆拿娜纳乃奈南内尼妮涅宁纽努诺欧帕派潘庞培佩彭蓬皮平泼珀普齐奇契恰钱强乔切钦琴琼丘让热日荣茹瑞若撒萨塞赛桑瑟森沙莎山尚绍舍申圣施诗什史士舒斯丝松苏索塔泰坦汤唐陶特提廷图托妥瓦万旺威薇韦维魏温文翁沃乌伍武西希锡夏肖谢辛欣休修逊雅亚延扬耶叶伊依易因英尤约泽曾扎詹哲芝朱兹佐';
const BEFORE_NAME = '^|[^\u3400-\u9fff]|[由是为和与及的了演者家统理长席手员人剧官任帅将星选]';
const AFTER_NAME =
  '$|[^\u3400-\u9fff]|[的在是和与及以等为于将也就则曾还又已对说称表执导主饰担任自编创著写所作获夺赢当成出宣先女凭领率做本击战]';
const PERSON = new RegExp(
  `(?:[a-z${SOUNDS}]{1,7}[·•・]){1,3}[${SOUNDS}]{1,7}|[${SOUNDS}]{3,7}|(?<=${BEFORE_NAME})[${SURNAMES}](?:[\u3400-\u9fff]{1,2}?|[${SURNAMES}][\u3400-\u9fff]{2})(?=${AFTER_NAME})`,
  'g',
);

const FOREIGN = new RegExp(`^[${SOUNDS}]{3,}$`);
const TITLE = /《[^《》]{1,20}》|[“「][^“”「」,。]{2,10}[”」]/g;

/** Whether a word is a foreign name spelled in Chinese. */
export const isForeign = (word: string): boolean => FOREIGN.test(word);

function nameOf(span: TextRange, words: string[], otherwise: Name['kind']): Name {
  const place = gazetteer().kinds.get(words.join(' '));
  return {
    start: span.start,
    end: span.end,
    kind: place ?? otherwise,
    words: place ? [standardName(words.join(' '))] : words,
  };
}

/** Runs of capitalised words, with the initials and particles inside them. */
function capitalisedNames(text: string, folded: string): Name[] {
  const runs: (TextRange & { words: string[] })[] = [];
  let continuesAt = -1;
  for (const { 0: token, index } of matchesOf(LATIN_WORD, text)) {
    const end = index + token.length - (token.endsWith('.') ? 1 : 0);
    const word = folded.slice(index, end);
    const isCapital = word.charAt(0) !== token.charAt(0);
    const run = index === continuesAt ? runs.at(-1) : undefined;
    if (run && (isCapital ? word.length === 1 : PARTICLES.has(word))) continuesAt = index + token.length + 1;
    else if (isCapital && word.length > 1 && !STOP_WORDS.has(word) && !NOT_NAMES.has(word)) {
      if (run) Object.assign(run, { end, words: [...run.words, word] });
      else runs.push({ start: index, end, words: [word] });
      continuesAt = text.charAt(end) === ' ' ? end + 1 : -1;
    }
  }
  return runs.map((run) => nameOf(run, run.words, run.words.length > 1 ? 'person' : 'name'));
}

function chineseNames(folded: string): Name[] {
  const found = (pattern: RegExp, text: string, kind: Name['kind']): Name[] =>
    matchesOf(pattern, text).map(({ 0: name, index }) =>
      nameOf({ start: index, end: index + name.length }, name.replace(/[《》“”「」]/g, '').split(/[·•・]/), kind),
    );
  const places = gazetteer().chinese;
  const rest = folded.replace(places, (place) => ' '.repeat(place.length));
  return [...found(places, folded, 'city'), ...found(PERSON, rest, 'person'), ...found(TITLE, folded, 'name')];
}

/** What looks like the name of a person, a place or a work, by its spelling alone. `folded` is aligned with `text`. */
export const namesOf = (text: string, folded: string): Name[] =>
  [...capitalisedNames(text, folded), ...(hasHan(folded) ? chineseNames(folded) : [])].sort(
    (a, b) => a.start - b.start,
  );
