import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { readLog } from '../../../src/logs/read';
import { write, yaml } from '../dump/samples';

const now = Date.parse('2026-01-02T10:01:00Z');
const klog = (text: string) => `I0102 10:00:00.000000       1 a.go:1] ${text}\n`;

describe('an event that is echoed into a log', () => {
  const echoes = (type: string) => [
    klog(
      `Event(v1.ObjectReference{Kind:"Pod", Namespace:"ns", Name:"a"}): type: '${type}' reason: 'Changed' "failed" is over`,
    ),
    klog(`"Event occurred" object="ns/a" kind="Pod" type="${type}" reason="Changed" message="failed is over"`),
    klog(
      `"failed is over" logger="events" type="${type}" object={"kind":"Pod","namespace":"ns","name":"a"} reason="Changed"`,
    ),
    `2026-01-02T10:00:00Z\tDEBUG\tevents\tfailed is over\t{"type": "${type}", "object": {"name":"a"}, "reason": "Changed"}\n`,
    `{"level":"debug","logger":"events","msg":"${type}","object":{"name":"a"},"reason":"Changed","message":"failed is over"}\n`,
  ];

  it('is left out if it is Normal, and kept if it is a Warning', async () => {
    for (const line of echoes('Normal')) assert.deepEqual(await readLog([line], { now }), [], line);
    for (const line of echoes('Warning')) assert.equal((await readLog([line], { now })).length, 1, line);
  });
});

describe('an info line about a stuck object', () => {
  async function summaryWith(said: string) {
    const metadata = {
      name: 'm',
      namespace: 'ns',
      deletionTimestamp: '2026-01-02T01:00:00Z',
      finalizers: ['machine.cluster.x-k8s.io'],
    };
    const machine = yaml({ apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'Machine', metadata });
    const folder = write({ 'm.yaml': machine, 'a.log': klog(`${said} Machine="ns/m"`).repeat(5) });
    const session = await openSession({ type: 'dump', paths: [folder] }, { now });
    await session.settled;
    return session.report().findings[0]!.summary;
  }

  it('is not its cause for saying why a step is left out', async () => {
    assert.doesNotMatch(
      await summaryWith('"Skipping the Node as it is not allowed" cause="nodeRef is missing"'),
      /allowed|nodeRef/,
    );
  });

  it('is its cause where it says that something failed', async () => {
    assert.match(await summaryWith('"Failed to delete the Node: that is not allowed"'), /not allowed/);
  });
});
