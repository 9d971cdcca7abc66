import { randomUUID } from 'node:crypto';
import type { Job } from '../base/job.ts';
import { defineTexts } from '../base/lang.ts';
import type { Task } from '../base/task.ts';
import { followUp } from '../core/query/follow-up.ts';
import { understand } from '../core/query/understand.ts';
import type { App } from '../jobs/app.ts';
import { replyIfTranslation } from '../jobs/translation.ts';
import { layoutCard } from '../render/card/card.ts';
import { helpText } from '../render/help.ts';
import { forgetLocalSearches } from './forget.ts';
import { systemLang } from './locale.ts';
import { printAnswer } from './print.ts';
import { answerWithProgress } from './progress.ts';
import { renderView, withoutControls } from './render.ts';
import { OPERATOR } from './session.ts';

const TEXTS = defineTexts({
  'zh-CN': {
    commands:
      '直接输入就能追问：他多大了、那上海呢、第2条、换知乎。\n/next 下一页 · /prev 上一页 · /new 换个话题 · /forget 清除记录 · /exit 退出 · ↑ ↓ 翻看输入过的内容',
    page: (page: number, pages: number) => `第 ${page}/${pages} 页 · /next 下一页 · /prev 上一页`,
    noSuchResult: (count: number) => `只有 ${count} 条结果。`,
    byModel: '（由模型撰写）',
  },
  'zh-TW': {
    commands:
      '直接輸入就能追問：他幾歲、那高雄呢、第2條、換知乎。\n/next 下一頁 · /prev 上一頁 · /new 換個話題 · /forget 清除紀錄 · /exit 離開 · ↑ ↓ 翻看輸入過的內容',
    page: (page, pages) => `第 ${page}/${pages} 頁 · /next 下一頁 · /prev 上一頁`,
    noSuchResult: (count) => `只有 ${count} 筆結果。`,
    byModel: '（由模型撰寫）',
  },
  en: {
    commands:
      'Just type to follow up: how old is he, what about 2024, more on 2, try reddit.\n/next and /prev turn pages · /new starts a new topic · /forget erases your searches · /exit leaves · ↑ ↓ recall earlier lines',
    page: (page, pages) => `Page ${page}/${pages} · /next · /prev`,
    noSuchResult: (count) => `There are only ${count} results.`,
    byModel: '(written by a model)',
  },
});
const SEARCH_COMMAND = /^\/(?:search|verify|research)\b/;

const say = (text: string): void => console.log(withoutControls(text));

/** Answers the messages of a terminal chat, each in the light of the one before. */
export class Conversation {
  readonly #app: App;
  readonly #signal: AbortSignal;
  #last?: Job;
  #page = 0;
  #pages = 1;

  constructor(app: App, signal: AbortSignal) {
    this.#app = app;
    this.#signal = signal;
  }

  async answer(message: string): Promise<void> {
    const last = this.#last;
    const lang = last?.task.request.lang ?? systemLang();
    if (message === '/new' || message === '/forget') {
      this.#last = undefined;
      if (message === '/forget') await forgetLocalSearches(this.#app, lang);
      return;
    }
    if (message === '/prev') return this.#show(this.#page - 1);
    if (/^\/\w+$/.test(message) && message !== '/next' && !SEARCH_COMMAND.test(message))
      return say(`${helpText(lang)}\n\n${TEXTS[lang].commands}`);
    const translation = await replyIfTranslation(this.#app, message, OPERATOR, () => last?.answer);
    if (translation) return say(translation.text);
    const base = { options: { account: this.#app.hasLogins } };
    if (!last) {
      const request = understand(message, { addressed: true });
      return void (request && (await this.#ask({ ...base, request })));
    }
    const intent =
      message === '/next'
        ? ({ kind: 'more' } as const)
        : message && followUp(message, last.task.request, { isReply: false });
    if (!intent) return;
    if (intent.kind === 'more' && this.#page + 1 < this.#pages) return this.#show(this.#page + 1);
    const result = await this.#app.followUp(last, message, OPERATOR, {
      intent,
      base,
      submit: (task) => this.#ask(task),
    });
    if (result?.kind === 'explanation') say(`💡 ${result.text}\n${TEXTS[lang].byModel}`);
    if (result?.kind === 'no-such-result') say(TEXTS[lang].noSuchResult(result.count));
  }

  async #ask(task: Task): Promise<Job> {
    const answer = await answerWithProgress(this.#app, task, this.#signal);
    const job: Job = {
      ...OPERATOR,
      id: randomUUID(),
      task,
      answer,
      status: 'completed',
      delivered: true,
      attempts: 1,
      createdAt: Date.now(),
    };
    if (answer.status === 'refused' || task.request.action === 'help') {
      await printAnswer(answer, { timeZone: this.#app.settings.TIME_ZONE });
      return job;
    }
    this.#last = job;
    await this.#show(0);
    return job;
  }

  async #show(wanted: number): Promise<void> {
    const answer = this.#last?.answer;
    if (!answer) return;
    const { TIME_ZONE: timeZone } = this.#app.settings;
    const { lang } = answer.request;
    const isTerminal = Boolean(process.stdout.isTTY);
    const { view, page, pages } = layoutCard(answer, { lang, timeZone, page: wanted, linksCitations: isTerminal });
    [this.#page, this.#pages] = answer.document ? [0, 1] : [page, pages];
    if (answer.document) return printAnswer(answer, { timeZone });
    console.log(renderView(view, isTerminal));
    if (pages > 1) say(`\n${TEXTS[lang].page(page + 1, pages)}`);
  }
}
