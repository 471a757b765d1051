// Builds the page's elements. Text goes in as text nodes only, so no name can become markup.

export type Child = Node | string | number | null | undefined | false | Child[];

type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes = Listeners & Record<string, unknown>;
type TagOf<Name> = Name extends `${infer Tag}.${string}` ? Tag : Name;
type ElementOf<Name> =
  TagOf<Name> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<Name>] : HTMLElement;

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === null || child === undefined || child === false) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * @param name A tag, with classes after dots: "div.bar".
 * @param attributes Functions among them are listeners. One that is false or undefined is left out.
 */
export function el<Name extends string>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): ElementOf<Name> {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value as EventListener);
    else if (value !== false && value !== undefined) element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element as ElementOf<Name>;
}

export const fill = (parent: Element, ...children: Child[]): void => parent.replaceChildren(...nodesOf(children));

/** Gives `parent` these children, but leaves alone those that it has, which so keep a click or the focus. */
export function arrange(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const hint = (...text: Child[]): HTMLElement => el("p.hint", {}, text);

export function card(title: string, controls: Child, ...content: Child[]): HTMLElement {
  return el("section.card", { "aria-label": title }, el("div.bar", {}, el("h2", {}, title), controls), content);
}

export function chooser(
  label: string,
  choices: string[],
  changed: (place: number) => unknown,
  chosen = 0,
): HTMLElement {
  const select: HTMLSelectElement = el("select", { change: () => changed(select.selectedIndex) });
  select.append(...choices.map((choice) => el("option", {}, choice)));
  select.selectedIndex = chosen;
  return el("label", {}, label, select);
}

/** Gives a list these options, as value and label, and keeps its choice if that is among them. */
export function offer(select: HTMLSelectElement, options: string[][]): void {
  const same = (option: HTMLOptionElement, at: number) => option.value === options[at][0];
  if (select.length === options.length && [...select.options].every(same)) return;
  const chosen = select.value;
  fill(
    select,
    options.map(([value, label]) => el("option", { value }, label ?? value)),
  );
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

/** A grid in as many columns as leave its last row fullest. */
export function tiles(figures: Element[], most = 5): HTMLElement {
  const gaps = (columns: number) => (columns - (figures.length % columns)) % columns;
  const columns = [5, 4, 3]
    .filter((each) => each <= most)
    .reduce((best, each) => (gaps(each) < gaps(best) ? each : best));
  return el("div.tiles", { style: `--columns:${columns}` }, figures);
}
