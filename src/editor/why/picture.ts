import { graphlib, layout } from '@dagrejs/dagre';
import type { ChainLink } from '../../present/why';
import { numberAt } from '../../model/field';
import { plainLine } from '../../text/plain-text';
import { refLabel } from '../../model/ref';
import type { Health } from '../../model/report';
import { html, type Actions, type Markup } from './markup';

const LINK = { width: 340, height: 76 };
const FOLD = { width: 132, height: 30 };
const MARGIN = 6;
const LETTERS = 44;
const MARKS: Record<Health, string> = { failed: '✗', stuck: '✗', unknown: '?', progressing: '…', healthy: '✓' };

interface Box {
  x: number;
  y: number;
}

export function foldId(index: number): string {
  return `beside-${index}`;
}

export function foldLabel({ healthy, troubled }: ChainLink): string {
  return [troubled.length > 0 && `${troubled.length} more`, healthy.length > 0 && `${healthy.length} healthy`]
    .filter(Boolean)
    .join(', ');
}

/** Names end in what tells them apart, so the middle goes. */
function shortened(name: string): string {
  return name.length > LETTERS ? `${name.slice(0, LETTERS - 16)}…${name.slice(-15)}` : name;
}

function linkShape(link: ChainLink, { x, y }: Box, actions: Actions): Markup {
  const state = [link.fault ?? `${MARKS[link.health]} ${link.health}`, link.state].join(' · ');
  const spoken = [link.isCause && 'Cause', refLabel(link.ref), link.fault, link.health, link.state, link.note]
    .filter(Boolean)
    .join(', ');
  return html`<g
    class="node ${link.health} ${link.isCause && 'cause'}"
    transform="translate(${x - LINK.width / 2} ${y - LINK.height / 2})"
    role="button"
    tabindex="0"
    aria-label="${spoken}"
    data-action="${actions.key({ type: 'object', ref: link.ref })}"
  >
    <title>${spoken}</title>
    <rect width="${LINK.width}" height="${LINK.height}" rx="6" />
    <text class="kind" x="12" y="21"
      >${plainLine(`${link.ref.kind}${link.ref.guest ? ' in the guest' : ''}`, LETTERS - 8)}</text
    >
    ${link.isCause && html`<text class="tag" x="${LINK.width - 12}" y="21" text-anchor="end">CAUSE</text>`}
    <text class="name" x="12" y="42">${shortened(link.ref.name)}</text>
    <text class="state" x="12" y="63">${plainLine(state, LETTERS + 4)}</text>
  </g>`;
}

function foldShape(link: ChainLink, index: number, { x, y }: Box): Markup {
  return html`<g
    class="node fold"
    transform="translate(${x - FOLD.width / 2} ${y - FOLD.height / 2})"
    role="button"
    tabindex="0"
    aria-label="Unfold ${foldLabel(link)} under ${refLabel(link.ref)}"
    data-unfold="${foldId(index)}"
  >
    <rect width="${FOLD.width}" height="${FOLD.height}" rx="15" />
    <text x="${FOLD.width / 2}" y="19" text-anchor="middle">${foldLabel(link)}</text>
  </g>`;
}

/** The chain from the symptom down to the cause, with what else hangs on each link folded beside it. */
export function chainPicture(chain: readonly ChainLink[], actions: Actions): Markup {
  const graph = new graphlib.Graph();
  graph.setGraph({ rankdir: 'TB', ranksep: 34, nodesep: 16, marginx: MARGIN, marginy: MARGIN });
  chain.forEach((_link, index) => {
    graph.setNode(`link-${index}`, { ...LINK });
    // The weight keeps the chain itself straight.
    if (index > 0) graph.setEdge(`link-${index - 1}`, `link-${index}`, { weight: 10 });
  });
  chain.forEach((link, index) => {
    if (!foldLabel(link)) return;
    graph.setNode(foldId(index), { ...FOLD });
    graph.setEdge(`link-${index}`, foldId(index), {});
  });
  layout(graph);

  const box = (id: string): Box => ({ x: numberAt(graph.node(id), 'x') ?? 0, y: numberAt(graph.node(id), 'y') ?? 0 });
  const edges = graph.edges().map(({ v, w }) => {
    const isFold = !w.startsWith('link-');
    const [from, to] = [box(v), box(w)];
    const [top, bottom] = [from.y + LINK.height / 2, to.y - (isFold ? FOLD : LINK).height / 2];
    const start = Math.min(Math.max(to.x, from.x - LINK.width / 2 + 24), from.x + LINK.width / 2 - 24);
    const curve = `M${start} ${top} C${start} ${top + 17} ${to.x} ${top + 17} ${to.x} ${bottom}`;
    return isFold
      ? html`<path class="edge faint" d="${curve}" />`
      : html`<path class="edge" d="${curve}" marker-end="url(#arrow)" />`;
  });
  const [width, height] = [numberAt(graph.graph(), 'width'), numberAt(graph.graph(), 'height')];
  return html`<svg
    class="chain"
    width="${width}"
    viewBox="0 0 ${width} ${height}"
    role="group"
    aria-label="Each object waits on the next"
  >
    <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
      <path d="M0 0 8 4 0 8z" />
    </marker>
    ${edges}
    ${chain.map((link, index) => [
      linkShape(link, box(`link-${index}`), actions),
      foldLabel(link) !== '' && foldShape(link, index, box(foldId(index))),
    ])}
  </svg>`;
}
