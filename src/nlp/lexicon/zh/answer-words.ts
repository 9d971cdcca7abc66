import { wordList } from '../../word-list.ts';

export const CAUSE = wordList(`
  因为, 由于, 原因, 所以, 因此, 导致, 造成, 是为了, 为了, 从而, 使得, 这样, 以免, 否则, 避免, 防止, 之所以, 在于,
  原理, 引起, 因而`);

export const FIX = wordList(`
  解决, 办法, 方案, 修改, 改成, 改为, 即可, 就行, 就好, 就可以, 试试, 尝试, 需要, 检查, 确保, 原因, 应该, 建议`);

/** After the word that is defined. */
export const DEFINES = wordList(`
  是指, 指的是, 就是, 是一, 意思是, 泛指, 指, 又称, 也叫, 也称`);

/** The same, less surely. */
export const STATES = wordList('是, 为, 表示, 即');

export const STEPS_HEADING = wordList(`
  步骤, 做法, 操作, 方法, 流程, 制作, 教程`);

export const ASKS_FOR_HELP = wordList(`
  咨询描述, 怎么办, 怎么搞, 问题描述,
  我尝试, 我试了, 请问, 求助, 请教, 大佬, 大神, 求解, 想问, 谢谢, 有没有人, 怎么回事, 同问, 急求`);

/** These announce an answer and give none. */
export const TEASER = wordList(`
  本篇, 导读, 今天就, 我们就, 下面是, 教大家, 跟大家, 和大家, 将介绍, 经常会遇到, 二维码, 客户端,
  小编, 本文, 本节, 本章, 一起来, 来看看, 了解一下, 下面就, 为大家, 给大家, 告诉大家, 详见, 请参考, 参见, 很多人,
  很多朋友`);

/** At the start of a sentence. */
export const REFERS_BACK = wordList(`
  他, 她, 它, 这, 该, 其, 但, 此外, 另外, 因此, 所以, 而, 同时, 不过`);

export const SALES_TALK = wordList(`
  立即购买, 立即下单, 立即抢购, 立即咨询, 立即注册, 立即订阅, 点击这里, 点击下方链接, 点击购买, 点击关注,
  扫码关注, 扫码添加, 扫码领, 扫码咨询, 扫码购, 加微信, 关注我们, 关注公众号, 欢迎咨询, 欢迎选购, 欢迎来电,
  欢迎订购, 欢迎关注, 欢迎转发, 限时优惠, 限时特价, 限时抢购, 限时折扣, 领券, 优惠码, 包邮, 咨询热线, 版权所有,
  不得转载, 禁止转载, 责任编辑`);

/** Advertising for gambling, loans, sex and forgeries. */
export const ILLICIT_ADS = wordList(`
  注册送, 注册即送, 首存, 首充送, 送彩金, 领彩金, 真人荷官, 真人娱乐, 真人视讯, 娱乐城, 线上赌场, 博彩平台,
  博彩网站, 投注平台, 投注网站, 买球平台, 买球网站, 买球app, 体育投注, 外围投注, 时时彩, 北京赛车, 棋牌娱乐, 信誉平台, 稳赚不赔, 包赢, 提款秒到, 无抵押秒批, 黑户贷款, 代开发票, 上门服务小姐,
  同城约炮, 开云体育, 亚博体育`);

/** On a line that dates a revision of the page. */
export const REVISION = wordList(`
  修订, 修正, 更新时间, 更新于, 最后更新`);

/** These open a procedure or a list that is written as prose. */
export const FIRST_STEP = wordList(`
  首先, 第一步, 步骤1, 步骤一, 方法一, 方法1`);

/** These continue one. */
export const NEXT_STEP = wordList(`
  然后, 接着, 其次, 最后, 之后, 点击, 选择, 打开, 即可`);

/** These open the answer on a page of questions and answers. */
export const REPLY = wordList(`
  答:, 答案, 最佳答案, 病情分析, 指导意见, 问题分析, 解决方法, 解决办法, 简单来说, 结论`);

/** These answer yes or no. */
export const VERDICT = wordList(`
  可以, 不可以, 不能, 不会, 不是, 是的, 不要, 不宜, 不建议, 当然, 能的, 会的`);

export const FIX_HEADING = wordList('解决, 处理方法, 处理办法, 修复, 最佳答案');

/** Near the start of a sentence in which the writer speaks of themselves. */
export const OPINION = wordList('我家, 谢邀, 哈哈');

/** In the heading of what comes before a procedure. */
export const PREPARATION = wordList('准备, 原料, 材料, 用料, 食材, 预处理, 备菜, 前提');

/** These open a line that only dates the page. */
export const DATELINE = wordList('发布于, 发表于, 更新于, 编辑于, 更新时间');

/** What a section may say of its subject. The English list has the same topics. */
export const SIDE_TOPICS = {
  benefits: wordList('优点, 优势, 好处, 功效, 优缺点'),
  drawbacks: wordList('缺点, 劣势, 坏处, 危害, 副作用, 局限'),
  removing: wordList('卸载, 删除, 删, 移除, 清理'),
  checking: wordList('测试, 验证, 检验'),
  history: wordList('历史, 起源, 由来'),
  references: wordList('参考资料, 参考文献, 参考链接, 延伸阅读, 相关阅读, 相关文章, 作者简介'),
};

/** Lengths of time that have no figure. */
export const DURATIONS = wordList(
  '半小时, 半个小时, 一个小时, 一个月, 半天, 半年, 半个月, 半分钟, 一晚, 一夜, 过夜, 终身, 永久',
);
