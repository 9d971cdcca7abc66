import { defineTexts } from '../../base/lang.ts';

/** What Discord shows beside each option of a command. */
export const OPTION_HINTS = defineTexts({
  'zh-CN': { query: '问题或内容', site: '只在这个平台搜索', private: '回复仅自己可见' },
  'zh-TW': { query: '問題或內容', site: '只在這個平台搜尋', private: '回覆僅自己可見' },
  en: { query: 'Your question or text', site: 'Search only this platform', private: 'Show the answer only to you' },
});
