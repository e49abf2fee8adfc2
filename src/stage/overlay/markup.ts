/** Makes an element. Children given as strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Laying out more than this, thirty times a second, would stall the page. */
const MAX_SHOWN_LENGTH = 2000;

/** Leaves the page alone unless the text is new. */
export function setText(element: Element, text: string): void {
  const shown = text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  if (element.textContent !== shown) element.textContent = shown;
}

/** Leaves the caret and a drag alone unless the value is new. */
export function setValue(input: HTMLInputElement, value: string): void {
  if (input.value !== value) input.value = value;
}
