import scope from 'paper/dist/paper-core';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';

// Drawings are kept in stage units, with the costume's rotation centre at 0, 0 and y running down.

export const { Color, Group, Matrix, Path, PathItem, Point, PointText, Project, Raster, Rectangle } = scope;

export type Color = paper.Color;
export type Item = paper.Item;
export type Layer = paper.Layer;
export type Matrix = paper.Matrix;
export type Path = paper.Path;
export type PathItem = paper.PathItem;
export type Point = paper.Point;
export type PointText = paper.PointText;
export type Raster = paper.Raster;
export type Rectangle = paper.Rectangle;
export type Segment = paper.Segment;

// Working shapes must never land in the drawing by themselves.
scope.settings.insertItems = false;

/** What the stage shows of a drawing that stands in its middle. */
export const PAGE = new Rectangle(-STAGE_WIDTH / 2, -STAGE_HEIGHT / 2, STAGE_WIDTH, STAGE_HEIGHT);

/** The shapes, texts and bitmaps in some items, however they are grouped, from back to front. */
export function leavesOf(items: readonly Item[]): Item[] {
  return items.flatMap((item) => (item instanceof Group ? leavesOf(item.children) : item.clipMask ? [] : [item]));
}

export function shapesOf(items: readonly Item[]): PathItem[] {
  return leavesOf(items).filter((item) => item instanceof PathItem);
}

/** The separate runs of a shape, such as a ring's outside and its hole. */
export function contoursOf(shape: PathItem): Path[] {
  return (shape instanceof scope.CompoundPath ? shape.children : [shape]) as Path[];
}

export function boundsOf(items: readonly Item[]): Rectangle | undefined {
  const boxes = items.map((item) => item.strokeBounds);
  return boxes.length > 0 ? boxes.reduce((all, box) => all.unite(box)) : undefined;
}

export function wholeUnitsAround({ topLeft, bottomRight }: Rectangle): Rectangle {
  return new Rectangle(topLeft.floor(), bottomRight.ceil());
}

/** How much a transform enlarges, on average over its two directions. */
export function growthOf({ a, b, c, d }: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** Outlines grow and shrink with their shapes. */
export function transform(items: readonly Item[], matrix: Matrix): void {
  for (const item of items) item.transform(matrix);
  for (const shape of shapesOf(items)) shape.strokeWidth *= growthOf(matrix);
}
