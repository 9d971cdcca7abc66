import { defineTexts, type Lang } from '../base/lang.ts';
import type { App } from '../jobs/app.ts';
import { systemLang } from './locale.ts';
import { OPERATOR, withApp } from './session.ts';

const ERASED = defineTexts({
  'zh-CN': (count: number) => `已清除终端和本机 MCP 的 ${count} 条搜索，以及对应的缓存。`,
  'zh-TW': (count) => `已清除終端機和本機 MCP 的 ${count} 筆搜尋，以及對應的快取。`,
  en: (count) => `Erased the searches from the terminal and from MCP on stdio (${count}), with their cached answers.`,
});

export async function forgetLocalSearches(app: App, lang: Lang): Promise<void> {
  console.log(ERASED[lang]((await app.forget(OPERATOR.user)) + (await app.forget('mcp'))));
}

export const forget = (): Promise<void> => withApp((app) => forgetLocalSearches(app, systemLang()));
