import type { Box, Point } from './svg';

/** Text never covers what is `solid` or other `text`, and crosses a `line` only where it has no other place. */
export const cover = { line: 1, solid: 2, text: 4 };
/** Marks a cell where two points overlap. */
const SHARED = 8;

/** Which parts of a plot's area are taken, on a grid, so that a look costs the same however many points there are. */
export class Room {
  /** Where text has been put. */
  readonly texts: Box[] = [];
  private readonly taken: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    private readonly area: Box,
    private readonly step: number,
  ) {
    this.columns = Math.ceil((area.right - area.left) / step) + 1;
    this.rows = Math.ceil((area.bottom - area.top) / step) + 1;
    this.taken = new Uint8Array(this.columns * this.rows);
  }

  take(box: Box, kind = cover.solid): void {
    this.someCell(box, (cell) => {
      this.taken[cell] |= kind;
      return false;
    });
  }

  takePoint(box: Box): void {
    this.someCell(box, (cell) => {
      this.taken[cell] |= this.taken[cell] & cover.solid ? SHARED : cover.solid;
      return false;
    });
  }

  /** Whether the point in this box touches nothing else that is solid. */
  standsAlone(own: Box): boolean {
    return !this.someCell(own, (cell) => (this.taken[cell] & SHARED) !== 0);
  }

  takeLine(from: Point, to: Point, kind = cover.line): void {
    for (const box of this.along(from, to)) this.take(box, kind);
  }

  /** Whether a box lies inside the area and covers nothing of the kinds given. */
  isFree(box: Box, kinds: number): boolean {
    const { left, top, right, bottom } = this.area;
    const inside = box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
    return inside && !this.someCell(box, (cell) => (this.taken[cell] & kinds) !== 0);
  }

  /** Whether anything solid lies in a box, apart from what is in `own`. */
  holdsOthers(box: Box, own: Box): boolean {
    const [left, right, top, bottom] = [
      this.column(own.left),
      this.column(own.right),
      this.row(own.top),
      this.row(own.bottom),
    ];
    const isOwn = (x: number, y: number): boolean => x >= left && x <= right && y >= top && y <= bottom;
    return this.someCell(box, (cell, x, y) => (this.taken[cell] & cover.solid) !== 0 && !isOwn(x, y));
  }

  isLineFree(from: Point, to: Point): boolean {
    return this.along(from, to).every((box) => this.isFree(box, cover.solid | cover.text));
  }

  private along([x1, y1]: Point, [x2, y2]: Point): Box[] {
    const count = Math.min(Math.ceil(Math.hypot(x2 - x1, y2 - y1) / this.step), 2 * (this.columns + this.rows)) || 1;
    return Array.from({ length: count + 1 }, (_, index) => {
      const [x, y] = [x1 + ((x2 - x1) * index) / count, y1 + ((y2 - y1) * index) / count];
      return { left: x, right: x, top: y, bottom: y };
    });
  }

  private column(x: number): number {
    return Math.floor((x - this.area.left) / this.step);
  }

  private row(y: number): number {
    return Math.floor((y - this.area.top) / this.step);
  }

  private someCell(box: Box, test: (cell: number, column: number, row: number) => boolean): boolean {
    const [first, last] = [Math.max(0, this.column(box.left)), Math.min(this.columns - 1, this.column(box.right))];
    const bottom = Math.min(this.rows - 1, this.row(box.bottom));
    for (let y = Math.max(0, this.row(box.top)); y <= bottom; y++) {
      for (let x = first; x <= last; x++) if (test(y * this.columns + x, x, y)) return true;
    }
    return false;
  }
}
