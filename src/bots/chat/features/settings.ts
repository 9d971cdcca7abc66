import { canonicalZone } from '../../../base/calendar.ts';
import type { Preferences } from '../../../base/preferences.ts';
import { fold, oneLine } from '../../../base/text.ts';
import { siteDomain } from '../../../base/url.ts';
import { nextRun } from '../../../jobs/subscription-runs.ts';
import { type ChatContext, contextOf, mayManage } from '../chat-context.ts';
import type { Feature, MessageContext, PressContext } from '../feature.ts';
import { reply } from '../reply.ts';
import { TEXTS as CHAT_TEXTS } from '../texts.ts';
import { CARD_FORMS, choicesFor, FIELDS, SETTINGS_PREFIX, settingsView } from './settings-menu.ts';
import { TEXTS } from './settings-texts.ts';

/** As many as fit under one message as buttons. */
const MAX_ITEMS = 20;
const MAX_TRIGGER_LENGTH = 16;
const MAX_CITY_LENGTH = 60;

async function apply({ app, port, chat, user, home }: ChatContext, change: Preferences): Promise<ChatContext> {
  await app.stores.chats.change(home, change);
  for (const { id, cron } of change.timeZone ? await app.stores.subscriptions.of(home) : []) {
    await app.stores.subscriptions.update(id, { nextAt: nextRun(cron, change.timeZone) });
  }
  return contextOf(app, port, chat, user);
}

/** The change that typed words ask for, or what is wrong with them. */
function typedChange({ message, preferences, lang }: MessageContext): Preferences | string {
  const texts = TEXTS[lang];
  const [, word = '', value = ''] = /^([^\s:]+)[\s:]*(.*)$/.exec(oneLine(message.text).normalize('NFKC')) ?? [];
  const listing = (field: 'triggers' | 'blockedSites', item: string, wanted: boolean) => {
    const items = [...(preferences[field] ?? []).filter((other) => other !== item), ...(wanted ? [item] : [])];
    return items.length > MAX_ITEMS ? texts.full(MAX_ITEMS) : { [field]: items };
  };
  const verb = fold(word);
  if (/^(timezone|tz|时区)$/.test(verb)) {
    const timeZone = canonicalZone(value);
    return timeZone ? { timeZone } : texts.badZone;
  }
  if (/^(city|home|城市)$/.test(verb)) return value.length > MAX_CITY_LENGTH ? texts.usage : { homeCity: value };
  if (/^(cards?|卡片)$/.test(verb)) {
    const card = CARD_FORMS.find((form) => [form, TEXTS['zh-CN'].cards[form]].includes(fold(value)));
    return card ? { card } : texts.usage;
  }
  if (/^((un)?block|(取消)?(屏蔽|封锁))$/.test(verb)) {
    const site = siteDomain(value);
    return site ? listing('blockedSites', site, !/^(un|取消)/.test(verb)) : texts.badSite;
  }
  if (!/^(triggers?|触发词)$/.test(verb)) return texts.usage;
  return value.length >= 2 && value.length <= MAX_TRIGGER_LENGTH
    ? listing('triggers', value, true)
    : texts.badTrigger(MAX_TRIGGER_LENGTH);
}

async function run(context: MessageContext): Promise<void> {
  if (!context.message.text.trim()) return reply(context, settingsView(context));
  if (!(await mayManage(context))) return reply(context, CHAT_TEXTS[context.lang].adminsOnly);
  const change = typedChange(context);
  reply(context, typeof change === 'string' ? change : settingsView(await apply(context, change)));
}

async function onPress(pressed: PressContext): Promise<void> {
  const { press, port, args, lang } = pressed;
  if (!press.chat || !(await mayManage(pressed))) return press.toast(CHAT_TEXTS[lang].adminsOnly);
  const field = FIELDS.find((name) => name === args[0]);
  const chosen = field && choicesFor(field, pressed).find(({ id }) => id === args[1]);
  await port.edit(
    press.message,
    chosen ? settingsView(await apply(pressed, chosen.change)) : settingsView(pressed, field),
  );
}

export const chatSettings: Feature = {
  commands: [
    {
      name: 'settings',
      takesText: true,
      description: { 'zh-CN': '这个聊天的设置', 'zh-TW': '這個聊天的設定', en: "This chat's settings" },
      run,
    },
  ],
  buttons: { [SETTINGS_PREFIX]: onPress },
};
