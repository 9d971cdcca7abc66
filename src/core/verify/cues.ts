// These patterns read folded text: lower case, simplified, with half-width punctuation.

/** Leaves out the words that only look negative, such as 不仅, 未来 and "not only". */
export const NEGATION = new RegExp(
  '(?<![要毫])不(?![仅但断过少久管论错止禁同])|毫[不无]|没有?|(?<!淹)未(?![来成])|无(?![论线锡数限人疑])|(?<![南是除])非(?![常洲遗法典])|' +
    String.raw`勿|难以|缺乏|否认|\b(?:not(?! only| just)|no(?!\.)|never|cannot|none|neither|nor|without|unable to|fail(?:s|ed)? to|den(?:y|ies|ied))\b|n['’]t\b`,
  'g',
);

/** Says that something is untrue. */
export const DEBUNK = new RegExp(
  '[是系为属乃成](?:[个则条种]|一[个则条种]|网络|网路)?(?:谣言|谣传|误传|误读|误解|误区|讹传|假的|错的|错误|虚假|伪科学|骗局|造谣)|' +
    '不实(?![用际施行现])|不属实|假(?:消息|新闻|讯息|信息)|错误(?:讯息|信息|的?说法)|[伪编捏]造|杜撰|子虚乌有|无稽之谈|以讹传讹|' +
    '(?:[没无]有?|缺乏)(?:任何)?(?:科学|医学|事实)?(?:依据|根据|证据)|[并绝]无此事|(?:不是|并非)(?:真的|事实|如此)|' +
    '与事实不符|不符合事实|不(?:可信|靠谱|成立|正确|科学|准确)|站不住脚|别信|勿信|^(?:假的?|错|谣言)[!。]|[【[](?:错误|谣言|假)[】\\]]|' +
    String.raw`\b(?:(?:is|are|was|were|rated|['’]s) (?:\w+ly |just |an? |all )?(?:false|untrue|fake|hoax|myth|fabricat\w+|baseless|unfounded|incorrect|` +
    String.raw`misleading|misconception|satire|doctored|wrong)|debunked|(?:not|n['’]t) true|no (?:\w+ )?(?:evidence|proof|truth|basis|record))\b|^(?:false|myth|fake)[:.!]`,
);

/** Marks what follows as someone else's word. */
export const HEARSAY = new RegExp(
  '网传|[谣误疯盛相据]传|传[言闻说称]|[谣流]言|流传|[据听]说|有(?:些?人|网友|网民|消息|文章|视频)(?:说|称|认为|觉得|以为|爆料)|[很许]多人(?:都)?(?:说|认为|以为|相信)|[声宣谎]称|误以为|所谓|误区|' +
    String.raw`\b(?:rumou?r\w*|myths?|claim(?:s|ed|ing)?|alleg\w+|purported\w*|supposedly|viral|conspiracy|misconception|(?:some|many|people) (?:\w+ )?(?:say|believe|think)|(?:idea|belief|notion) that|posts? (?:say|show)\w*)\b`,
);

/** A page with these words sets rumours straight, so it may repeat one without meaning it. */
export const FACT_CHECK =
  /辟谣|谣言|查核|核查|求证|澄清|真相|\b(?:fact[ -]?check\w*|debunk\w*|hoax|myths?|false(?:ly)?)\b/;

/** Where a sentence turns from the rumour to the facts. */
export const TURN = /但是?|然而|其实|[事实][实际]上|真相是|\b(?:but|however|in fact|actually|in reality)\b/;

export const QUESTION = /\?["”」]?$|吗[。!]?$|是否|是不是|能否|能不能|会不会|有没有|是真是假|\bwhether\b/;
/** A bare no, as the answer to a question. */
export const NO =
  /^(?:答案?[是:]?)?(?:当然|并|其实)?(?:不[会能是对行可]以?|没有|否定的)[的!。,]|^(?:the (?:short )?answer is )?no(?:[.,:!]|$)/;

/** A guess, a condition or a plan, which is less than saying that it is so. */
export const UNSURE =
  /(?<!不)可能|或许|也许|疑似|如果|假如|假设|有望|(?<![模虚])拟|计划|考虑|希望|呼吁|试图|差点|险些|\b(?:if|might|may(?! \d)|could|would|perhaps|possibly|suppose|plans? to|propos\w+|consider\w*|hop(?:es?|ing)|wants? to|tried to)\b/;

/** Words that give a sentence a direction: what stands before them cannot change places with what stands after. */
export const PIVOT =
  /比|击败|战胜|打败|收购|起诉|导致|引起|超过|[高低大小多少早晚优]于|取代|制裁|攻击|袭击|[围绕]绕?着?|\b(?:than|beats?|defeat\w*|acquire[sd]|bought|sue[sd]|cause[sd]?|replace[sd]|attack(?:s|ed)|kill(?:s|ed)|orbits?|around)\b/;
