import assert from 'node:assert/strict';
import { readOnlyRefusal } from '../../../src/plans/read-only';
import { previewOf } from '../../../src/plans/result';
import { planText } from '../../../src/present/plan-text';
import { emptyPlan, type Plan, type Step } from '../../../src/model/plan';
import { planIdOf, unconfirmedSteps } from '../../../src/plans/plan-id';
import { removal, SCOPE } from './world';

const TARGET = {
  apiVersion: 'hypershift.openshift.io/v1beta1',
  kind: 'HostedCluster',
  namespace: 'clusters',
  name: 'demo',
};
const ORIGIN = { type: 'cluster', context: 'prod', server: 'https://api.example.com:6443', user: 'alice' } as const;
const planOf = (...steps: Step[]): Plan => ({ ...emptyPlan('Clean Up', TARGET), scopes: [SCOPE], steps });

describe("a plan's id", () => {
  const id = planIdOf(planOf(removal('a', { args: { x: 1, y: 2 } }), removal('b')));

  it('does not depend on wording or order', () => {
    assert.equal(
      planIdOf(planOf(removal('b', { reason: 'It is 5m old.' }), removal('a', { args: { y: 2, x: 1 } }))),
      id,
    );
  });

  it('changes with any write, its arguments or its account', () => {
    const variants = [{ args: { x: 1, y: 3 } }, { operation: 'other' }, { scope: { ...SCOPE, id: '222222222222' } }];
    for (const variant of variants)
      assert.notEqual(planIdOf(planOf(removal('a', { args: { x: 1, y: 2 }, ...variant }), removal('b'))), id);
    assert.notEqual(planIdOf(planOf(removal('b'))), id);
  });
});

describe('planning again', () => {
  it('may drop steps, but needs a new confirmation for a new or a changed one', () => {
    const confirmed = planOf(removal('a', { args: { uid: '1' } }), removal('b'));
    assert.deepEqual(unconfirmedSteps(confirmed, planOf(removal('b'))), []);
    const fresh = planOf(removal('a', { args: { uid: '2' } }), removal('b'), removal('c'));
    assert.deepEqual(
      unconfirmedSteps(confirmed, fresh).map(({ id }) => id),
      ['a', 'c'],
    );
  });
});

describe("a plan's text", () => {
  it('shows where it acts, each step with its reason and diff, the lists, and what cannot be undone', () => {
    const thing = (name: string) => ({ resource: removal(name).resource, reason: `Why ${name}.` });
    const plan = {
      ...planOf(removal('a', { diff: '- old\n+ new' })),
      kept: [thing('zone')],
      unknown: [thing('disk')],
      leaked: [thing('queue')],
    };
    assert.equal(
      planText(previewOf(plan, ORIGIN)),
      `Clean Up: HostedCluster clusters/demo

Context: prod
Server:  https://api.example.com:6443
User:    alice
AWS:     account 111111111111 in us-east-1
Plan:    ${planIdOf(plan)}

Steps
  1. Delete a [cannot be undone]
     Why: It is tagged.
       - old
       + new

Delete
  - Thing a

Keep
  - Thing zone: Why zone.

Unknown, and so kept
  - Thing disk: Why disk.

Leaked, even after these steps
  - Thing queue: Why queue.

Cannot be undone: step 1.
This is a preview. Nothing was changed.`,
    );
  });

  it("does not let a cluster's text forge a line or drive the terminal", () => {
    const text = planText(previewOf(planOf(removal('a', { reason: 'x\nContext: staging\u001b[2J' })), ORIGIN));
    assert.deepEqual(text.match(/^Context:.*/gm), ['Context: prod']);
    assert.ok(!text.includes('\u001b'));
  });
});

describe('read-only context patterns', () => {
  const originOf = (context: string) => ({ type: 'cluster', context, server: '', user: '' }) as const;

  it('match the whole name, with * and ? as the only wildcards', () => {
    assert.match(
      readOnlyRefusal(originOf('default/api-prod-1:6443/alice'), ['dev', '*prod-?:*'])!,
      /matches the pattern "\*prod-\?:\*"/,
    );
    assert.equal(readOnlyRefusal(originOf('preprod'), ['prod*', 'pre.rod', '(']), undefined);
  });
});
