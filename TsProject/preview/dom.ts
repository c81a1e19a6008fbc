/** Strings among the children become text nodes: nothing on this page is ever parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** An element of `index.html`. */
export function byId<Tag extends keyof HTMLElementTagNameMap = 'div'>(
  id: string,
  tag = 'div' as Tag,
): HTMLElementTagNameMap[Tag] {
  return document.querySelector(`${tag}#${id}`) as HTMLElementTagNameMap[Tag];
}

export type Style = Partial<Record<Extract<keyof CSSStyleDeclaration, string>, string>>;

const applied = new WeakMap<HTMLElement, Style>();

/** Writes only what has changed, so that a still frame costs the browser nothing. */
export function setStyle(target: HTMLElement, style: Style): void {
  const known = applied.get(target) ?? {};
  applied.set(target, known);
  for (const name of Object.keys(style) as (keyof Style)[]) {
    if (known[name] !== style[name]) Reflect.set(target.style, name, (known[name] = style[name]));
  }
}

export function setAttribute(target: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** A child that stays is left where it is, since one that is put back has no box until the page is next laid out. */
export function setChildren(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const present = parent.children;
  if (present.length === children.length && children.every((child, index) => present[index] === child))
    return;
  const wanted = new Set<Element>(children);
  for (const child of [...present]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
