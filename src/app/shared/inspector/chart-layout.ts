import { Graph, layout, type Point } from '@dagrejs/dagre';
import type { AnyStateMachine } from 'xstate';
import { statesOf, type Transition } from './transitions';

/** Placed by its top left corner. */
interface Box extends Point {
  width: number;
  height: number;
}

export interface Chart {
  width: number;
  height: number;
  /** `inside` are the transitions that stay in the state. As in UML, they are listed in its box. */
  states: (Box & { name: string; isInitial: boolean; inside: Transition[] })[];
  arrows: { transition: Transition; path: string; label: Box; lines: string[] }[];
}

/** In the chart's own units. Labels are monospaced, so their width is known without a browser. */
export const SIZES = { character: 6.7, line: 14, row: 19, title: 32, stateWidth: 96 };

export function layOutChart(machine: AnyStateMachine): Chart {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ nodesep: 16, edgesep: 12, ranksep: 40, marginx: 8, marginy: 4 });

  const all = statesOf(machine);
  const states = all.map(({ name, transitions }) => {
    const inside = transitions.filter(({ to }) => !to);
    const rows = inside.map(({ trigger, effect }) => `${trigger} ${effect}`);
    graph.setNode(name, {
      width: Math.max(SIZES.stateWidth, widthOf(rows) + 22),
      height: SIZES.title + (rows.length > 0 ? rows.length * SIZES.row + 6 : 0),
    });
    return { name, inside, isInitial: name === machine.config.initial };
  });
  const arrows = all
    .flatMap(({ transitions }) => transitions.filter(({ to }) => to))
    .map((transition, at) => {
      const lines = `${transition.trigger} ${transition.effect}`.trim().split(/ (?=[[/])/);
      const edge = { v: transition.from, w: transition.to!, name: `${at}` };
      const size = { width: widthOf(lines) + 10, height: lines.length * SIZES.line + 4 };
      graph.setEdge(edge, { ...size, labelpos: 'c' });
      return { transition, lines, edge };
    });

  layout(graph);
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    states: states.map((state) => ({ ...state, ...fromCentre(graph.node(state.name)) })),
    arrows: arrows.map(({ edge, ...arrow }) => ({
      ...arrow,
      path: curveThrough(graph.edge(edge).points),
      label: fromCentre(graph.edge(edge)),
    })),
  };
}

function widthOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(({ length }) => length)) * SIZES.character;
}

function fromCentre({ x, y, width, height }: Box): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Rounds off the corners of a route: each curve runs from one leg's middle to the next. */
function curveThrough(points: Point[]): string {
  const curves = points.slice(1, -1).map(({ x, y }, at) => {
    const next = points[at + 2]!;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const [first, last] = [points[0]!, points.at(-1)!];
  return `M${first.x} ${first.y}${curves.join('')}L${last.x} ${last.y}`;
}
