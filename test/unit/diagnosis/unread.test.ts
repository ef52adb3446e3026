import assert from 'node:assert/strict';
import { notCheckedLines } from '../../../src/diagnosis/unread';

describe('what was not checked', () => {
  it('takes one line for each reason', () => {
    const lacks = (kind: string, namespace?: string) => ({ kind, namespace, why: 'not collected' });
    const unread = [lacks('Event', 'a'), lacks('Pod', 'c'), lacks('Event', 'b'), lacks('Job', 'c'), lacks('Node')];
    assert.deepEqual(
      notCheckedLines([...unread, { pod: 'a/x' }, { pod: 'a/y' }, { kind: 'Secret', why: 'forbidden' }]),
      [
        'The logs of Pods a/x and a/y',
        'Events in a and b; Pods and Jobs in c; Nodes (not collected)',
        'Secrets (forbidden)',
      ],
    );
  });
});
