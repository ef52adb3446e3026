import assert from 'node:assert/strict';
import type { WhyView } from '../../../src/present/why';
import { Actions } from '../../../src/editor/why/markup';
import { whyBody, whyDocument } from '../../../src/editor/why/page';

function viewWith(text: string): WhyView {
  const ref = (kind: string) => ({ apiVersion: 'example.com/v1', kind, namespace: text, name: text });
  const link = (kind: string, isCause: boolean) =>
    ({
      ref: ref(kind),
      health: 'stuck',
      state: text,
      note: text,
      isCause,
      healthy: [ref('Fine')],
      troubled: [],
    }) as const;
  return {
    sourceName: text,
    now: Date.UTC(2026, 0, 2),
    finding: {
      code: 'finalizer-blocked',
      severity: 'error',
      subject: ref('Parent'),
      symptom: text,
      where: [text],
      owners: [{ label: text, ref: ref('Owner'), applies: ref('Parent') }],
      cause: { lead: text, quote: text },
      evidence: [
        { once: text, path: text, line: 7 },
        { once: text, ref: ref('Child'), inferred: true },
      ],
      actions: [
        { type: 'fix', text, offer: { id: 'unpause', title: text, target: ref('Child') } },
        { type: 'step', text, command: text, url: text },
      ],
      ranking: [
        { outcome: 'won', cause: ref('Child'), code: text, reason: text },
        { outcome: 'lost', cause: ref('Parent'), code: text, reason: `Lost on depth: ${text}` },
      ],
    },
    chain: [link('Parent', false), link('Child', true)] as unknown as WhyView['chain'],
    lifecycle: { of: ref('Parent'), phase: text, steps: [{ title: text, state: 'current', waitsOn: [ref('Child')] }] },
    timeline: [{ time: '2026-01-01T00:00:00Z', type: 'event', text, ref: ref('Child') }],
    notChecked: [text],
  };
}

const tagsOf = (text: string) => whyBody(viewWith(text), new Actions(), text).source.match(/<\/?\w+|[\w-]+="/g);

describe('the Why? page', () => {
  it("gains no tag or attribute from a cluster's text, wherever that text is shown", () => {
    assert.deepEqual(tagsOf('"><img src=x onerror="alert(1)"></svg><script>\''), tagsOf('plain'));
  });

  it('marks one cause, the current step, and what was inferred', () => {
    const { source } = whyBody(viewWith('plain'), new Actions());
    for (const mark of ['>CAUSE<', 'aria-current="step"', '>inferred<', '>observed<']) {
      assert.equal(source.split(mark).length - 1, 1, mark);
    }
  });

  it('folds the winner, those that lost, and the property that decided', () => {
    const { source } = whyBody(viewWith('plain'), new Actions());
    assert.match(source, /<details id="ranking">[^]*>won<[^]*Child plain[^]*>lost<[^]*Lost on depth[^]*<\/details>/);
  });

  it('performs only the actions that it was drawn with', () => {
    const actions = new Actions();
    whyBody(viewWith('plain'), actions);
    assert.deepEqual(actions.get('{"type":"copy","text":"plain"}'), { type: 'copy', text: 'plain' });
    assert.equal(actions.get('{"type":"copy","text":"rm -rf"}'), undefined);
  });

  it('allows no script but its own, and nothing from the network', () => {
    const page = whyDocument({ source: '' }, { script: 's', style: 'c', origin: 'vscode-resource:', nonce: 'abc' });
    const policy = /content="(default-src[^"]*)"/.exec(page)?.[1]?.replaceAll('&#39;', "'");
    assert.match(policy ?? '', /^default-src 'none'; style-src vscode-resource:; script-src 'nonce-abc';/);
  });
});
