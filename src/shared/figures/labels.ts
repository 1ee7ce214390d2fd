import { range } from 'd3';
import { clamp } from '../numbers';
import type { PlotFrame } from './frame';
import type { Look } from './looks';
import { pointRadius, ruleEnds } from './marks';
import type { MarkOf, Plot } from './plot';
import { cover, type Room } from './room';
import { boxAround, boxAt, contains, element, segment, type Box, type Point } from './svg';
import { reachOf } from './symbols';
import { drawText, LINE_HEIGHT, textWidth } from './text';

const opaque = cover.solid | cover.text;
const anything = opaque | cover.line;

/** Beside the point first, then above and below, then the directions between, in sixteenths of a turn. */
const directions = [0, 8, 12, 4, 14, 10, 2, 6, 15, 9, 1, 7, 13, 11, 3, 5].map((step): Point => [
  Math.cos((step * Math.PI) / 8),
  Math.sin((step * Math.PI) / 8),
]);
// In ems. A label stands `BESIDE` its point only if all else is `CLEAR` of it. Otherwise a line leads to the point.
const BESIDE = 0.3;
const CLEAR = 1;
const leaderLengths = [1, 1.6, 2.3, 3.1, 4, 5];

function write(text: string, box: Box, fill: string, { em }: PlotFrame, room: Room, statistic = false): string {
  // Two labels on one line must not read as one.
  room.take(grown(box, 0.8 * em, 0), cover.text);
  room.texts.push(grown(box, 0.25 * em, 0));
  return drawText([text], box.left, box.top, { em, fill, statistic });
}

/** The statistic, in a corner that nothing else needs. Undefined if there is none. */
export function drawAnnotation(text: string, frame: PlotFrame, room: Room): string | undefined {
  const { area, em, palette } = frame;
  const [width, height] = [textWidth(text, { em }), LINE_HEIGHT * em];
  const [left, right] = [area.left + 0.6 * em, area.right - 0.3 * em - width];
  const [top, bottom] = [area.top + 0.1 * em, area.bottom - 0.4 * em - height];
  const corners = [
    [left, top],
    [right, bottom],
    [right, top],
    [left, bottom],
  ].map(([x, y]) => boxAt(x, y, width, height));
  const clearBy = (gap: number): Box | undefined =>
    corners.find((box) => room.isFree(box, anything) && !room.holdsOthers(grown(box, 0.7 * em, gap * em), box));
  // If it can, it leaves the points near it room for their labels.
  const corner = clearBy(LINE_HEIGHT) ?? clearBy(0.4);
  return corner && write(text, corner, palette.text, frame, room, true);
}

/** A rule's label, at the first free place along it, and if possible away from the points. */
export function drawRuleLabel(rule: MarkOf<'rule'>, frame: PlotFrame, room: Room): string {
  const { area, em, palette } = frame;
  const [start] = ruleEnds(rule, frame);
  if (!rule.label || !contains(area, start)) return '';
  const text = rule.label;
  const [width, height, gap] = [textWidth(text, { em }), LINE_HEIGHT * em, 0.35 * em];
  const places =
    rule.axis === 'x'
      ? range(area.top, area.bottom, em / 2).flatMap((y) => [
          [start[0] + gap, y],
          [start[0] - gap - width, y],
        ])
      : range(area.right - width - 0.01, area.left, -em).flatMap((x) => [
          [x, start[1] - gap - height],
          [x, start[1] + gap],
        ]);
  const boxes = places.map(([x, y]) => boxAt(x, y, width, height));
  const box =
    boxes.find(
      (place) => room.isFree(place, anything) && !room.holdsOthers(grown(place, CLEAR * em, CLEAR * em), place),
    ) ??
    boxes.find((place) => room.isFree(place, anything)) ??
    boxes.find((place) => room.isFree(place, opaque));
  return box ? write(text, box, palette.muted, frame, room) : '';
}

function drawWord(word: string, [x, y]: Point, radius: number, frame: PlotFrame, room: Room): string | undefined {
  const { em, palette } = frame;
  const [width, height] = [textWidth(word, { em }), LINE_HEIGHT * em];
  const toward = ([dx, dy]: Point, distance: number): Point => [
    x + dx * (radius + distance * em),
    y + dy * (radius + distance * em),
  ];
  // The box hangs from its nearest side or corner.
  const shift = (component: number): number => (clamp(1.5 * component, -1, 1) - 1) / 2;
  const own = boxAround([x, y], radius);
  // Among points that touch, only a ring shows which one is meant.
  const line = { fill: 'none', stroke: palette.text, 'stroke-width': 0.06 * em };
  const ring = element('ellipse', { cx: x, cy: y, rx: radius, ry: radius, ...line });
  const distances = room.standsAlone(own) ? [BESIDE, ...leaderLengths] : leaderLengths;
  for (const avoided of [anything, opaque]) {
    for (const distance of distances) {
      for (const direction of directions) {
        const end = toward(direction, distance);
        const box = boxAt(end[0] + shift(direction[0]) * width, end[1] + shift(direction[1]) * height, width, height);
        const around = distance === BESIDE ? grown(box, CLEAR * em, CLEAR * em) : grown(box, 0.7 * em, 0.25 * em);
        if (!room.isFree(box, avoided) || room.holdsOthers(around, own)) continue;
        if (distance === BESIDE) return ring + write(word, box, palette.text, frame, room);
        if (!room.isLineFree(toward(direction, 0.4), end)) continue;
        room.takeLine(toward(direction, 0.4), end, cover.solid);
        const leader = element('path', {
          d: segment(toward(direction, 0), toward(direction, distance - 0.1)),
          ...line,
        });
        return ring + leader + write(word, box, palette.text, frame, room);
      }
    }
  }
  return undefined;
}

function grown({ left, top, right, bottom }: Box, across: number, down: number): Box {
  return { left: left - across, right: right + across, top: top - down, bottom: bottom + down };
}

/** Writes the chosen words clear of every point and of each other, and names those that found no room. */
export function drawWords(
  plot: Plot,
  looks: Look[],
  frame: PlotFrame,
  room: Room,
): { markup: string; omitted: string[] } {
  const omitted: string[] = [];
  let markup = '';
  for (const [layer, mark] of plot.marks.entries()) {
    if (mark.kind !== 'points' || !mark.words || !mark.labeled) continue;
    const indexOf = new Map(mark.words.map((word, index) => [word, index]));
    const radius = reachOf(looks[layer].shape, pointRadius(mark, frame.em));
    for (const word of new Set(mark.labeled)) {
      const index = indexOf.get(word);
      if (index === undefined) continue;
      const point: Point = [frame.x(mark.x[index]), frame.y(mark.y[index])];
      const drawn = contains(frame.area, point) ? drawWord(word, point, radius, frame, room) : undefined;
      if (drawn === undefined) omitted.push(word);
      else markup += drawn;
    }
  }
  return { markup, omitted };
}
