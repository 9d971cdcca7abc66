import { defineTexts } from '../../base/lang.ts';

export const TEXTS = defineTexts({
  'zh-CN': {
    hotTopic: (list: string | undefined, place: string, topic: string, heat?: number) =>
      `微博${list ?? '热搜'}第 ${place} 位：${topic}${heat ? `（热度 ${heat}）` : ''}。`,
  },
  'zh-TW': {
    hotTopic: (list, place, topic, heat) =>
      `微博${list ?? '熱搜'}第 ${place} 名：${topic}${heat ? `（熱度 ${heat}）` : ''}。`,
  },
  en: {
    hotTopic: (list, place, topic, heat) =>
      `Number ${place} in Weibo's ${list ?? 'trending'} ranking is ${topic}${heat ? `, with a heat of ${heat}` : ''}.`,
  },
});
