import { DOMParser, XMLSerializer, type Element } from '@xmldom/xmldom';
import { readBitmapHeader } from './bitmap-header.ts';
import { fromBase64 } from './bytes.ts';
import { SVG_NAMESPACE } from './svg-source.ts';

/** Prefixes that files use without declaring them. */
const NAMESPACES = { '': SVG_NAMESPACE, xlink: 'http://www.w3.org/1999/xlink' };

const NEVER_DRAWN = new Set(['script', 'foreignObject', 'metadata', 'set', 'animate']);
const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
/** The ways in which a style can name another file. */
const OUTSIDE_LINK = /@import[^;]*;?|url\((?![\s"']*(?:#|data:))[^)]*\)?/gi;

export function elementsIn(root: Element, tag = '*'): Element[] {
  return Array.from(root.getElementsByTagName(tag));
}

export function serialise(root: Element): string {
  return new XMLSerializer().serializeToString(root);
}

/** A property that the element itself sets, in its style or as an attribute. */
function ownProperty(element: Element, name: string): string | undefined {
  for (const declaration of element.getAttribute('style')?.split(';') ?? []) {
    const [property, value] = declaration.split(':');
    if (property?.trim() === name && value) return value.trim();
  }
  return element.getAttribute(name) || undefined;
}

export function inheritedProperty(element: Element, name: string): string | undefined {
  const parent = parentOf(element);
  return ownProperty(element, name) ?? (parent && inheritedProperty(parent, name));
}

export function parentOf(element: Element): Element | undefined {
  const parent = element.parentNode;
  return parent?.nodeType === element.ELEMENT_NODE ? (parent as Element) : undefined;
}

/** Sets it in the style, last, where it wins over attributes and style sheets. */
export function setProperty(element: Element, name: string, value: string): void {
  const others = (element.getAttribute('style') ?? '').split(';').filter((declaration) => declaration.trim());
  element.setAttribute('style', [...others, `${name}:${value}`].join(';'));
}

/** The drawing's root, with nothing in it that could run or reach outside. Throws if it is not XML. */
export function parseSvg(source: string): Element {
  const parser = new DOMParser({ xmlns: NAMESPACES, onError: () => {}, locator: false });
  const root = parser.parseFromString(source, 'image/svg+xml').documentElement!;
  for (const element of [root, ...elementsIn(root)]) {
    const name = element.localName ?? '';
    if (NEVER_DRAWN.has(name) || element.namespaceURI === HTML_NAMESPACE) element.parentNode?.removeChild(element);
    else cleanAttributes(element);
    if (name === 'style') element.textContent = (element.textContent ?? '').replaceAll(OUTSIDE_LINK, '');
  }
  return root;
}

function cleanAttributes(element: Element): void {
  for (const { name, localName, value } of Array.from(element.attributes)) {
    const inside = value.replaceAll(OUTSIDE_LINK, 'none');
    if (inside !== value) element.setAttribute(name, inside);
    if (/^(on|data-)/i.test(name)) element.removeAttribute(name);
    if (localName !== 'href' || value.startsWith('#')) continue;
    const embedded = embeddedPicture(value);
    if (embedded) element.setAttribute(name, embedded);
    else element.removeAttribute(name);
  }
  // Scratch does not smooth embedded bitmaps.
  if (element.tagName === 'image') setProperty(element, 'image-rendering', 'optimizeSpeed');
}

/** The link labelled by what it really holds; absent unless that is a bitmap that is safe to decode. */
function embeddedPicture(link: string): string | undefined {
  const prefix = /^\s*data:[^,]*;base64,/.exec(link)?.[0];
  if (!prefix) return undefined;
  const base64 = link.slice(prefix.length).replaceAll(/\s/g, '');
  try {
    const header = readBitmapHeader(fromBase64(base64));
    return header && `data:image/${header.format};base64,${base64}`;
  } catch {
    return undefined;
  }
}
