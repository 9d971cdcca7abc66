import { wordList } from '../../word-list.ts';

export const ERROR = wordList(`
  报错, 错误, 异常, 失败, 出错, 无法, 打不开, 连不上, 不生效, 不工作, 没反应, 崩溃, 闪退, 卡住, 怎么解决,
  如何解决, 咋整, 咋解决`);

export const COMPARISON = wordList(`
  区别, 差别, 差异, 不同, 不一样, 差在哪, 对比, 相比, 哪个好, 哪个更, 哪种好, 用哪个, 选哪个, 异同`);

export const CAUSE = wordList(`
  为什么, 为啥, 为何, 为嘛, 干嘛要, 原因, 怎么回事, 咋回事, 怎么会, 凭什么, 原理`);

export const PROCEDURE = wordList(`
  怎么, 怎样, 如何, 咋, 步骤, 流程, 教程, 做法, 方法, 攻略, 命令, 指令`);

/** These hold a word of the list above, and ask for a description. */
export const NOT_PROCEDURE = wordList(`
  怎么样, 咋样, 会怎样, 怎么个`);

export const LIST = wordList(`
  哪些, 哪几, 有啥, 有什么, 都有, 啥材料, 什么材料, 什么东西, 什么情况, 什么条件, 啥条件, 什么症状, 清单, 种类,
  优缺点, 优点, 缺点, 好处, 坏处, 危害, 注意事项, 注意什么, 注意啥, 带什么, 带啥, 准备什么, 准备啥`);

export const DEFINITION = wordList(`
  是什么, 什么是, 是啥, 啥是, 是个啥, 是个什么, 什么意思, 啥意思, 指什么, 指啥, 指的是, 什么叫, 啥叫, 何为, 定义,
  含义, 怎么个, 干什么的, 干啥的, 干嘛的`);

/** The answer to a question with one of these changes with time. */
export const CHANGING = wordList(`
  最新, 现在, 目前, 当前, 现任, 现行, 今年, 最近, 价格, 多少钱, 票价, 房价, 费用, 收费, 利率, 税率, 工资, 标准,
  上限, 额度, 限额, 起征点, 版本, 法定, 放假, 政策, 规定, 人口, 纪录`);

/** Words that shape a question, and that its answer need not repeat. */
export const FRAMING = wordList(`
  最新消息, 消息, 新闻, 几点,
  请问, 请告诉我, 能告诉我, 告诉我, 想知道, 有没有, 是不是, 能不能, 可不可以, 为什么, 为啥, 为何, 为嘛,
  是什么意思, 是啥意思, 什么意思, 啥意思, 是个啥, 是什么, 什么是, 指什么, 什么叫, 什么时候, 啥时候, 什么情况,
  什么, 怎么回事, 咋回事, 怎么办, 咋办, 咋整, 咋弄, 怎么弄, 怎么搞, 怎么样, 怎么个, 怎么, 怎样, 咋样, 如何, 咋,
  啥, 多少, 多久, 哪些, 哪几, 哪个, 哪里, 哪儿, 哪位, 哪一, 哪种, 哪, 何时, 谁, 几, 到底, 究竟, 一下, 这么, 那么,
  这种, 这个, 那个, 东西, 区别, 差别, 不一样, 差在哪, 教程, 步骤, 里面, 可以, 应该, 一般, 才能, 还是, 现在, 目前,
  合适, 比较, 多长时间, 多少时间, 几分钟, 几小时, 几个小时, 几天内, 几天, 多少天, 多少分钟, 多少度,
  温度是多少, 温度多少, 温度多高, 有多少, 有多少天, 有多久, 有多长时间,
  哪所, 哪家, 哪部, 哪条, 哪座, 哪款, 哪年, 哪天, 多大, 有多, 咋搞`);

/** The same, where the character stands as a word of its own. */
export const FILLER = wordList(`
  我, 你, 他, 它, 们, 有, 要, 能, 会, 该, 得, 地, 个, 里, 中, 上, 下, 到, 给, 跟, 对, 从, 向, 让, 还, 才, 又, 再,
  很, 太, 多, 算, 说, 去, 来, 过, 嘛, 么, 啦, 哦, 请, 为, 时, 后, 不, 没, 一, 些, 叫, 以, 于`);

/** Words that say little of the subject. */
export const LIGHT = wordList(`
  价格, 费用, 钱, 时间, 日期, 数量, 介绍, 简介, 信息,
  做, 用, 放, 弄, 搞, 开, 带, 买, 吃, 看, 好, 需要, 使用, 方法, 做法, 问题, 情况, 时候, 提示, 报错, 出现, 正在,
  在家, 自己, 命令, 最新, 意思, 进行,
  一次, 一天, 以前, 别人, 知道, 大概, 大约, 具体, 真的, 总是, 老是, 有人, 大家, 算是, 花, 老, 爱, 想, 完, 掉, 往`);

/** The same, within days. */
export const CHANGING_DAILY = wordList(`
  本周, 这周, 周末, 天气, 汇率, 能换, 油价, 汽油, 柴油, 金价, 股价, 比分`);

export const DAYS = wordList('今天, 今日, 明天, 后天, 昨天, 今晚');
