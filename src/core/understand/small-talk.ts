import { anyOf, cutEnd, head, sequence } from './phrase.ts';

const CHINESE = anyOf(
  /谢谢|多谢|感谢|感恩|谢啦|谢|辛苦|麻烦了|不客气|不用|没事|没关系|没问题|算了|再见|拜拜|晚安|早安|早上好|晚上好|你好|您好|在吗/,
  /好的|好滴|好用|收到|明白|了解|知道|懂|原来如此|原来是这样|学到|学习了|受教|有道理|有用|有帮助|不错|厉害|可以|没错|是的|确实/,
  /笑死|绝了|牛逼|牛批|给力|靠谱|优秀|完美|卧槽|我去|非常|十分|大佬|老板|兄弟|机器人|帮大忙|的帮助|的回答|这样/,
  /[哈呵嘿嘻嗯哦噢喔啊呀哇嘛啦了咯哟喽呢吧哒呐额呃唉哎好行对棒赞牛强草太真很挺你您我]/,
);
const ENGLISH = anyOf(
  /thanks?|thx|tks|ty|tysm|cheers|appreciated?|ok(?:ay)?|kk?|cool|nice|great|good|awesome|perfect|amazing|wow|got|gotcha/,
  /lo+l|lmf?ao+|rofl|a?(?:ha)+h?|(?:he){2,}|h{2,}|xd+|h+m+|oh|ah|yes|yeah|yep|no|nope|sure|bye|hi|hello|hey|nvm|never ?mind/,
  /you|u|so|very|much|many|a|lot|it|that|thats|s|i|see|for|the|your|help(?:ful|s|ed)?|bot|man|mate|bro|job|work|one|was|is/,
  /makes|sense|well|done|night|morning|interesting|understood|noted|alright|all|really|again|3q|6{2,5}|23{2,}|8{2,3}/,
);
const PLEASANTRY = new RegExp(anyOf(CHINESE, sequence('(?<![a-z0-9])', ENGLISH, '(?![a-z0-9])')), 'gu');
/** Made of the words above, yet a question. */
const QUESTION = /^(?:is|was) /;

/** Thanks, laughter, greetings and bare emoji: said to the bot, but not asked of it. */
export function isSmallTalk(message: string): boolean {
  const text = head(message);
  return !QUESTION.test(text) && !/[\p{L}\p{N}]/u.test(text.replace(PLEASANTRY, ''));
}

const CLOSING_COURTESY =
  /(?:[ ,。?!]+(?:谢谢你?|多谢|感谢|麻烦了|拜托了?|好吗|可以吗|please|pls|plz|thx)|[,.?!] ?(?:thanks|thank you)|(?<=[吗呢])谢谢)[啦了 !.。?~]*$/;

export const withoutCourtesy = (text: string): string => cutEnd(text, CLOSING_COURTESY)?.rest ?? text;
