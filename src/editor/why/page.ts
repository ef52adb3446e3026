import type { WhyView } from '../../present/why';
import type { Moment } from '../../model/diagnosis';
import type { Ref } from '../../model/ref';
import type { Evidence } from '../../model/report';
import { formatAge } from '../../model/time';
import { timeText, withAges } from '../../present/printed-text';
import type { EvidenceView } from '../../present/view/evidence';
import { headlineOf, type ActionView, type FindingView } from '../../present/view/finding';
import { passageText } from '../../present/view/passage';
import { html, type Actions, type Markup } from './markup';
import { chainPicture, foldId, foldLabel } from './picture';

const MOST_FOLDED = 100;
const STEP_MARKS = { done: '✓', current: '▶', pending: '○', unknown: '?' };

function section(title: string, body: Markup | false | undefined): Markup {
  return body
    ? html`<section>
        <h2>${title}</h2>
        ${body}
      </section>`
    : html``;
}

function list(style: string, items: Markup[]): Markup | false {
  return (
    items.length > 0 &&
    html`<ol class="${style}">
      ${items}
    </ol>`
  );
}

function objectLink(ref: Ref, actions: Actions, field?: Evidence['field']): Markup {
  return actions.button({ type: 'object', ref, field }, `${ref.kind} ${ref.name}${ref.guest ? ' (guest)' : ''}`);
}

/** A log's line where there is one, or else the object. */
function placeLink(place: Evidence | Moment, actions: Actions): Markup | undefined {
  const { path, line, ref } = place;
  if (!path) return ref && objectLink(ref, actions, 'field' in place ? place.field : undefined);
  return actions.button(
    { type: 'log', path, line, ref, guest: 'guest' in place ? place.guest : undefined },
    line ? `Log, line ${line}` : 'Log',
  );
}

function folds({ chain }: WhyView, actions: Actions): Markup[] {
  return chain.flatMap((link, index) => {
    if (!foldLabel(link)) return [];
    const rows = (refs: Ref[], word: string): Markup[] =>
      refs
        .slice(0, MOST_FOLDED)
        .map((ref) => html`<li>${objectLink(ref, actions)} <span class="quiet">${word}</span></li>`);
    return html`<details id="${foldId(index)}">
      <summary>${foldLabel(link)} under ${link.ref.kind} ${link.ref.name}</summary>
      <ul>
        ${rows(link.troubled, 'not healthy')}${rows(link.healthy, 'healthy')}
      </ul>
    </details>`;
  });
}

function ownerLines({ owners }: FindingView, actions: Actions): Markup[] {
  return owners.map(
    ({ label, ref, applies }) =>
      html`<p>
        ${ref ? actions.button({ type: 'object', ref }, label) : label} applies ${objectLink(applies, actions)}
      </p>`,
  );
}

function lifecycleSection({ lifecycle }: WhyView, actions: Actions): Markup {
  if (!lifecycle) return html``;
  const steps = lifecycle.steps.map(
    ({ title, state, waitsOn = [] }) =>
      html`<li class="${state}" aria-current="${state === 'current' ? 'step' : 'false'}">
        <span class="mark" role="img" aria-label="${state}">${STEP_MARKS[state]}</span>
        <div>${title}${waitsOn.slice(0, 5).map((ref) => html`<div>waits on ${objectLink(ref, actions)}</div>`)}</div>
      </li>`,
  );
  return section(`${lifecycle.phase}: the steps of ${lifecycle.of.kind} ${lifecycle.of.name}`, list('steps', steps));
}

function actionItem(action: ActionView, isFirst: boolean, actions: Actions): Markup {
  const { type, text, cost, command, url, offer, followsGuest } = action;
  if (followsGuest) {
    return html`<li>
      ${actions.button({ type: 'follow-guests' }, 'Follow into Guest Clusters', isFirst ? 'primary' : 'secondary')}
      <span class="quiet">the trail leads there; this may read its kubeconfig Secret</span>
    </li>`;
  }
  if (offer) {
    const style = type === 'fix' && isFirst ? 'primary' : 'secondary';
    return html`<li>
      ${type === 'last-resort' && 'Last resort:'} ${actions.button({ type: 'remedy', offer }, `${text}…`, style)}
      <span class="quiet">${cost ?? 'shows its plan first'}</span>
    </li>`;
  }
  return html`<li>
    ${text} ${url && actions.button({ type: 'url', url }, url)}
    ${command && html`<div class="command"><code>${command}</code>${actions.button({ type: 'copy', text: command }, 'Copy')}</div>`}
  </li>`;
}

function rankingFold({ ranking }: FindingView, actions: Actions): Markup | false {
  const entries = ranking.map(
    ({ outcome, cause, code, reason }) =>
      html`<li>
        <span class="badge">${outcome}</span> ${objectLink(cause, actions)} <span class="quiet">${code}</span>
        <div>${reason}</div>
      </li>`,
  );
  return (
    entries.length > 0 &&
    html`<details id="ranking">
      <summary>Why this cause?</summary>
      ${list('evidence', entries)}
    </details>`
  );
}

function evidenceItem(item: EvidenceView, actions: Actions): Markup {
  return html`<li>
    <div class="quote">${item.once}</div>
    <span class="badge">${item.inferred ? 'inferred' : 'observed'}</span> ${placeLink(item, actions)}
    <time>${timeText(item)}</time>
  </li>`;
}

function momentItem(moment: Moment, now: number, actions: Actions): Markup {
  return html`<li>
    <time title="${withAges(moment.time, now)}">${formatAge(now - Date.parse(moment.time))} ago</time>
    <div>
      <span class="badge">${moment.type}</span> ${placeLink(moment, actions)}
      <div class="quote">${moment.text}</div>
    </div>
  </li>`;
}

/** The panel's body. The notice says why it may no longer be true. */
export function whyBody(view: WhyView, actions: Actions, notice?: string): Markup {
  const { finding } = view;
  const evidence = finding.evidence.map((item) => evidenceItem(item, actions));
  const todo = finding.actions.map((action, index) => actionItem(action, index === 0, actions));
  const moments = view.timeline.map((moment) => momentItem(moment, view.now, actions));
  const notChecked = view.notChecked.map((text) => html`<li>${text}</li>`);
  return html`${notice && html`<p class="notice" role="status">${notice}</p>`}
    <header>
      <p class="about">
        <span class="severity ${finding.severity}">${finding.severity}</span>
        <span class="quiet">${finding.code} · ${view.sourceName}</span>
        ${actions.button({ type: 'report' }, 'Copy Report')}
      </p>
      <h1>${headlineOf(finding)}</h1>
      ${finding.cause && html`<p class="lead">${passageText(finding.cause)}</p>`}
    </header>
    <div class="columns">
      <div>
        ${section('What waits on what', html`${ownerLines(finding, actions)}${chainPicture(view.chain, actions)}${folds(view, actions)}`)}
        ${lifecycleSection(view, actions)}
      </div>
      <div class="tall">
        ${section('What to do', list('remedies', todo))} ${section('Evidence', list('evidence', evidence))}
        ${section('Not checked', list('plain', notChecked))} ${rankingFold(finding, actions)}
      </div>
      <div>${section('Timeline', list('timeline', moments))}</div>
    </div>`;
}

/** No inline script or style, and nothing from the network. */
export function whyDocument(
  body: Markup,
  assets: { script: string; style: string; origin: string; nonce: string },
): string {
  const policy = `default-src 'none'; style-src ${assets.origin}; script-src 'nonce-${assets.nonce}'; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>Why?</title>
        <link rel="stylesheet" href="${assets.style}" />
      </head>
      <body>
        <main>${body}</main>
        <script nonce="${assets.nonce}" src="${assets.script}"></script>
      </body>
    </html>`.source;
}
