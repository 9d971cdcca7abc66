import { select } from './controls.ts';
import { button, h, present } from './dom.ts';
import { errorView } from './error.ts';
import { type Conversation, conversations, erase, eraseAll, titleOf } from './history.ts';
import { iconButton } from './icons.ts';
import { load, save } from './storage.ts';
import { lang, texts } from './texts.ts';

const LANGUAGES = { 'zh-CN': '简体中文', 'zh-TW': '繁體中文', en: 'English' };
type Theme = keyof typeof texts.themes;

export const brand = (): HTMLElement =>
  h('a', { className: 'brand', href: '#' }, h('img', { src: 'icon.svg', alt: '' }), '查一下');

function applyTheme(theme: Theme = 'auto'): void {
  document.documentElement.dataset.theme = theme;
}

function saveAndReload(...setting: Parameters<typeof save>): void {
  save(...setting);
  location.reload();
}

/** The next person at this browser must not see the questions. */
function signOutOfBrowser(): void {
  if (conversations().length && !confirm(texts.confirmSignOut)) return;
  save('history', []);
  saveAndReload('token', undefined);
}

/** History and settings. On a narrow screen it is a popover. */
export class Sidebar {
  readonly element: HTMLElement;
  readonly #list = h('ul', '');
  readonly #links = h('div', 'links');

  constructor() {
    applyTheme(load('theme'));
    const language = select(texts.language, LANGUAGES, lang, (chosen) => saveAndReload('lang', chosen));
    const theme = select(texts.theme, texts.themes, load<Theme>('theme'), (chosen) => {
      save('theme', chosen);
      applyTheme(chosen);
    });
    this.element = h(
      'aside',
      { className: 'sidebar', popover: 'auto' },
      brand(),
      h('a', { className: 'new', href: '#' }, `＋ ${texts.newChat}`),
      h('nav', { ariaLabel: texts.history }, h('h2', '', texts.history), this.#list),
      h('div', 'settings', language, theme, this.#links),
    );
    this.element.onclick = ({ target }) => {
      if (target instanceof Element && target.closest('a')) this.element.togglePopover(false);
    };
  }

  refresh(): void {
    const items = conversations().map((conversation) => this.#item(conversation));
    this.#list.replaceChildren(...(items.length ? items : [h('li', 'empty', texts.noHistory)]));
    const signOut = load<string>('token') && button('quiet', signOutOfBrowser, texts.signOut);
    const clear = button(
      'quiet',
      () => confirm(texts.confirmEraseAll) && this.#showErasing(eraseAll()),
      texts.eraseAll,
    );
    this.#links.replaceChildren(...present([h('a', { href: 'docs' }, 'API'), clear, signOut]));
  }

  async #showErasing(erasing: Promise<void>): Promise<void> {
    try {
      await erasing;
      if (!conversations().some(({ id }) => location.hash === `#${id}`)) location.hash = '';
      this.refresh();
    } catch (error) {
      this.refresh();
      this.#list.prepend(h('li', '', errorView(error)));
    }
  }

  #item(conversation: Conversation): HTMLElement {
    const [href, title] = [`#${conversation.id}`, titleOf(conversation)];
    const isOpen = location.hash === href;
    const remove = () => this.#showErasing(erase(conversation));
    return h(
      'li',
      '',
      h('a', { href, title, ariaCurrent: isOpen ? 'page' : null }, title),
      iconButton('close', texts.remove(title), remove),
    );
  }
}
