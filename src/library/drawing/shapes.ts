import svgpath from 'svgpath';

/** A piece of SVG, or several from back to front. */
export type Shape = string | readonly Shape[];

export type Point = readonly [x: number, y: number];

function joined(shape: Shape): string {
  return typeof shape === 'string' ? shape : shape.map(joined).join('');
}

/** Scratch works each transform into its paths' points, and gets arcs wrong as it does. Curves come through. */
function withoutArcs(shapes: string): string {
  return shapes.replaceAll(/(?<= d=")[^"]*/g, (outline) =>
    /a/i.test(outline) ? svgpath(outline).unarc().round(3).toString() : outline,
  );
}

/** A whole document, with (0, 0) at its top left corner. */
export function svg(width: number, height: number, ...shapes: Shape[]): string {
  const rounded = (long: string): string => String(Number(Number(long).toFixed(3)));
  const body = withoutArcs(joined(shapes)).replaceAll(/-?\d+\.\d{4,}(e-\d+)?/g, rounded);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${body}</svg>\n`;
}

/** A whole document, with (0, 0) in its middle. */
export function costume(width: number, height: number, ...shapes: Shape[]): string {
  return svg(width, height, at(width / 2, height / 2, shapes));
}

export function circle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>\n`;
}

export function ring(x: number, y: number, radius: number, colour: string, width: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>\n`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>\n`;
}

export function box(x: number, y: number, width: number, height: number, fill: string, corner = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>\n`;
}

export function path(outline: string, fill: string): string {
  return `<path d="${outline}" fill="${fill}"/>\n`;
}

/** A filled path, grown by `radius` so that its corners are round. */
export function softPath(outline: string, fill: string, radius = 1.5): string {
  return `<path d="${outline}" fill="${fill}" stroke="${fill}" stroke-width="${2 * radius}" stroke-linejoin="round"/>\n`;
}

export function line(outline: string, colour: string, width: number): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>\n`;
}

/** One line of text, centred on x unless told otherwise. The fonts go by Scratch's names, so both programs draw them. */
export function text(
  words: string,
  [x, y]: Point,
  style: { font: 'Marker' | 'Pixel' | 'Sans Serif'; size: number; fill: string; outline?: string; anchor?: 'start' },
): string {
  const { font, size, fill, outline, anchor = 'middle' } = style;
  const stroke = outline
    ? ` stroke="${outline}" stroke-width="${size / 7}" stroke-linejoin="round" paint-order="stroke"`
    : '';
  return `<text x="${x}" y="${y}" font-family="${font}" font-size="${size}" text-anchor="${anchor}" fill="${fill}"${stroke}>${words}</text>\n`;
}

function group(attribute: string, shapes: Shape): string {
  return `<g ${attribute}>\n${joined(shapes)}</g>\n`;
}

export function at(x: number, y: number, ...shapes: Shape[]): string {
  return group(`transform="translate(${x} ${y})"`, shapes);
}

export function placed(x: number, y: number, scale: number, ...shapes: Shape[]): string {
  return group(`transform="translate(${x} ${y}) scale(${scale})"`, shapes);
}

export function stretched(scaleX: number, scaleY: number, ...shapes: Shape[]): string {
  return group(`transform="scale(${scaleX} ${scaleY})"`, shapes);
}

/** Turned clockwise about (0, 0). */
export function turned(degrees: number, ...shapes: Shape[]): string {
  return group(`transform="rotate(${degrees})"`, shapes);
}

export function faded(opacity: number, ...shapes: Shape[]): string {
  return group(`opacity="${opacity}"`, shapes);
}

export function flipped(...shapes: Shape[]): string {
  return stretched(-1, 1, shapes);
}

/** The shapes and their mirror image. */
export function pair(...shapes: Shape[]): Shape {
  return [shapes, flipped(shapes)];
}

export function repeat<Each>(count: number, make: (index: number) => Each): Each[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Copies spaced evenly round (0, 0). */
export function around(count: number, ...shapes: Shape[]): Shape {
  return repeat(count, (index) => turned((360 * index) / count, shapes));
}

/** The outline of a star about (0, 0), with a point at the top. */
export function star(points: number, outer: number, inner: number): string {
  const corners = repeat(2 * points, (index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Defines a fill that runs from top to bottom, for use as `url(#id)`. */
export function gradient(id: string, ...colours: string[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<defs><linearGradient id="${id}" x1="0" y1="0" x2="0" y2="1">${stops.join('')}</linearGradient></defs>\n`;
}

/** Shows `shapes` only where `mask` is. */
export function clipped(id: string, mask: string, ...shapes: Shape[]): string {
  return `<defs><clipPath id="${id}">${mask}</clipPath></defs>\n${group(`clip-path="url(#${id})"`, shapes)}`;
}
