type Point = readonly [x: number, y: number];

/** Drops the points of one side, given from the top down, that do not stick out. */
function convexSide(points: readonly Point[], outward: 1 | -1): Point[] {
  const side: Point[] = [];
  for (const point of points) {
    for (let a = side.at(-2), b = side.at(-1); a && b; a = side.at(-2), b = side.at(-1)) {
      const bend = (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
      if (bend * outward > 0) break;
      side.pop();
    }
    side.push(point);
  }
  return side;
}

/** The corners of the convex shape around the middles of the cells of a grid that show, as x and y in turn. */
export function hullOf(width: number, height: number, shows: (x: number, y: number) => boolean): number[] {
  const lefts: Point[] = [];
  const rights: Point[] = [];
  for (let y = 0; y < height; y++) {
    let left = 0;
    while (left < width && !shows(left, y)) left++;
    if (left >= width) continue;
    let right = width - 1;
    while (right > left && !shows(right, y)) right--;
    lefts.push([left + 0.5, y + 0.5]);
    rights.push([Math.max(left, right) + 0.5, y + 0.5]);
  }
  return [...convexSide(lefts, -1), ...convexSide(rights, 1)].flat();
}
