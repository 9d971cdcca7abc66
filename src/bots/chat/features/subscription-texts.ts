import { defineTexts } from '../../../base/lang.ts';
import type { ScheduleProblem } from '../../../core/query/schedule.ts';

export const TEXTS = defineTexts({
  'zh-CN': {
    added: (what: string, next: string) =>
      `已订阅：${what}\n下次是 ${next}，只推送新的、像样的结果，每次计一次配额。“我的订阅”可以查看和取消。`,
    addedInstant: (what: string, next: string) =>
      `已订阅：${what}\n下次是 ${next}，每次都推送，每次计一次配额。“我的订阅”可以查看和取消。`,
    heading: '这里的订阅（点按钮或发“取消订阅 1”取消）：',
    none: '这里没有订阅。例如：订阅 每天 9 点 半导体新闻',
    removed: (what: string) => `已取消订阅：${what}`,
    notYours: '只有订阅的人或管理员可以取消。',
    full: (most: number) => `每个聊天最多 ${most} 个订阅，请先取消一些。`,
    partly: (words: string) =>
      `没有订阅：时间里的“${words}”我做不到。可以写：每天 9 点、每周一三五 8:30、工作日 18:00、每月 1 号、每 6 小时；时区在 /settings 里设置。如果它是要搜的内容，请换个说法。`,
    watchesFull: (most: number) => `每人在所有聊天里最多 ${most} 个订阅源和提醒，请先取消一些。`,
    ownFull: (most: number) => `每位成员在一个群里最多 ${most} 个订阅，请先取消一些。`,
    overQuota: (runs: number, limit: number) =>
      `没有订阅：加上这个，订阅一天最多要搜 ${runs} 次，超过每天 ${limit} 次的配额。请降低频率，或先取消一些。`,
    skipped: (what: string) => `订阅这次没能运行：${what}\n订阅仍然保留，到下次的时间会再试。`,
    forbidden: (what: string) =>
      `我现在不能在那个群里发消息（被禁言、缺少权限或话题已关闭），这个订阅没能推送：${what}\n订阅仍然保留，恢复后的下一次会补上。在这里发“我的订阅”可以取消。`,
    gone: (what: string) => `那个群或话题已不存在，或者我已被移出，所以取消了这个订阅：${what}`,
    troubles: { quota: '上次配额已用完。', outage: '搜索引擎多次重试都连不上。', forbidden: '我不能在那里发消息。' },
    guest: '我不在这个聊天里，没法定时推送。请先把我加进来。',
    problems: {
      'no-time': '请说明时间。例如：订阅 每天 9 点 半导体新闻',
      'bad-time': '没看懂这个时间。可以写：每天 9 点、每周一 8:30、工作日 18:00、每 6 小时。',
      'no-query': '要订阅什么内容？例如：订阅 每天 9 点 半导体新闻',
      'too-often': '最快每小时一次。',
    } satisfies Record<ScheduleProblem, string>,
  },
  'zh-TW': {
    added: (what, next) =>
      `已訂閱：${what}\n下次是 ${next}，只推送新的、像樣的結果，每次計一次配額。「我的訂閱」可以查看和取消。`,
    addedInstant: (what, next) =>
      `已訂閱：${what}\n下次是 ${next}，每次都推送，每次計一次配額。「我的訂閱」可以查看和取消。`,
    heading: '這裡的訂閱（點按鈕或傳「取消訂閱 1」取消）：',
    none: '這裡沒有訂閱。例如：訂閱 每天 9 點 半導體新聞',
    removed: (what) => `已取消訂閱：${what}`,
    notYours: '只有訂閱的人或管理員可以取消。',
    full: (most) => `每個聊天最多 ${most} 個訂閱，請先取消一些。`,
    partly: (words) =>
      `沒有訂閱：時間裡的「${words}」我做不到。可以寫：每天 9 點、每週一三五 8:30、工作日 18:00、每月 1 號、每 6 小時；時區在 /settings 裡設定。如果它是要搜尋的內容，請換個說法。`,
    watchesFull: (most) => `每人在所有聊天裡最多 ${most} 個訂閱來源和提醒，請先取消一些。`,
    ownFull: (most) => `每位成員在一個群組裡最多 ${most} 個訂閱，請先取消一些。`,
    overQuota: (runs, limit) =>
      `沒有訂閱：加上這個，訂閱一天最多要搜尋 ${runs} 次，超過每天 ${limit} 次的配額。請降低頻率，或先取消一些。`,
    skipped: (what) => `訂閱這次沒能執行：${what}\n訂閱仍然保留，到下次的時間會再試。`,
    forbidden: (what) =>
      `我現在不能在那個群組裡傳訊息（被禁言、缺少權限或話題已關閉），這個訂閱沒能推送：${what}\n訂閱仍然保留，恢復後的下一次會補上。在這裡傳「我的訂閱」可以取消。`,
    gone: (what) => `那個群組或話題已不存在，或者我已被移出，所以取消了這個訂閱：${what}`,
    troubles: { quota: '上次配額已用完。', outage: '搜尋引擎多次重試都連不上。', forbidden: '我不能在那裡傳訊息。' },
    guest: '我不在這個聊天裡，無法定時推送。請先把我加進來。',
    problems: {
      'no-time': '請說明時間。例如：訂閱 每天 9 點 半導體新聞',
      'bad-time': '沒看懂這個時間。可以寫：每天 9 點、每週一 8:30、工作日 18:00、每 6 小時。',
      'no-query': '要訂閱什麼內容？例如：訂閱 每天 9 點 半導體新聞',
      'too-often': '最快每小時一次。',
    },
  },
  en: {
    added: (what, next) =>
      `Subscribed: ${what}\nNext at ${next}. Only new, good results are posted, and each run counts as one search. /subscriptions lists and cancels.`,
    addedInstant: (what, next) =>
      `Subscribed: ${what}\nNext at ${next}. It is posted every time, and each run counts as one search. /subscriptions lists and cancels.`,
    heading: 'Subscriptions here (cancel with a button, or /unsubscribe 1):',
    none: 'There are no subscriptions here. For example: /subscribe daily at 9am chip industry news',
    removed: (what) => `Unsubscribed: ${what}`,
    notYours: 'Only the person who subscribed, or an admin, can cancel this.',
    full: (most) => `A chat can have ${most} subscriptions. Please cancel one first.`,
    partly: (words) =>
      `Not subscribed: I cannot schedule "${words}". Try: daily at 9am, every Monday and Thursday 8:30, weekdays 18:00, monthly on the 1st, every 6 hours. The time zone is in /settings. If those words are part of the search, please reword it.`,
    watchesFull: (most) => `You can have ${most} feeds and alerts in all your chats. Please cancel one first.`,
    ownFull: (most) => `A member can have ${most} subscriptions in a group. Please cancel one first.`,
    overQuota: (runs, limit) =>
      `Not subscribed: with this one, subscriptions would take up to ${runs} searches a day, and the daily quota is ${limit}. Choose a longer interval, or cancel one first.`,
    skipped: (what) => `This subscription could not run: ${what}\nIt is kept, and runs again at its next time.`,
    forbidden: (what) =>
      `I may not post in that group at present (I am muted or lack a permission, or the topic is closed), so this subscription was not posted: ${what}\nIt is kept, and its next run catches up. Send /subscriptions here to cancel it.`,
    gone: (what) => `That group or topic is gone, or I was removed from it, so this subscription is cancelled: ${what}`,
    troubles: {
      quota: 'The quota was used up last time.',
      outage: 'The search engines could not be reached, after several tries.',
      forbidden: 'I may not post there.',
    },
    guest: 'I am not a member of this chat, so I cannot post here later. Please add me first.',
    problems: {
      'no-time': 'Please say when. For example: /subscribe daily at 9am chip industry news',
      'bad-time': 'I cannot use that time. Try: daily at 9am, every Monday 8:30, weekdays 18:00, every 6 hours.',
      'no-query': 'Please say what to search for. For example: /subscribe daily at 9am chip industry news',
      'too-often': 'Once an hour is the most.',
    },
  },
});
