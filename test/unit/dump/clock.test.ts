import assert from 'node:assert/strict';
import { join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import { formatTime } from '../../../src/model/time';
import { scratchDir } from '../../lab/process';
import { ERROR_LINE, INSPECTION, json, LOG_FOLDER, open, pod, tar, thing, write, yaml, type Files } from './samples';

const at = (time: string) => `2026-01-02T${time}:00Z`;

async function clockOf(files: Files) {
  const source = await open({ 'a.yaml': yaml(pod('a')), ...files });
  const { now, source: how } = source.clock();
  assert.equal(source.origin.type === 'dump' && source.origin.capturedAt, now);
  return `${how} ${formatTime(now).replace(/^2026-01-02T|:00Z$/g, '')}`;
}

const node = (status: string, beat: string) =>
  yaml(
    thing('Node', 'n', undefined, { status: { conditions: [{ lastHeartbeatTime: at(beat), status, type: 'Ready' }] } }),
  );
const lease = (holder: string, namespace: string, time: string) =>
  yaml(
    thing(
      'Lease',
      holder,
      namespace,
      { spec: { holderIdentity: holder, renewTime: at(time) } },
      'coordination.k8s.io/v1',
    ),
  );
const running = yaml({ ...pod('web'), status: { phase: 'Running' } });
const linesAt = (...minutes: number[]) => minutes.map((minute) => `${at(`10:${minute}`)} working\n`).join('');

describe('the time of a dump', () => {
  it('is only guessed from objects, events and a bare log', async () => {
    assert.equal(await clockOf({}), 'guessed 09:00');
    assert.equal(
      await clockOf({ 'e.yaml': yaml(thing('Event', 'e', 'ns', { lastTimestamp: at('09:30') })) }),
      'guessed 09:30',
    );
    assert.equal(await clockOf({ 'a.log': ERROR_LINE }), 'guessed 10:00');
  });

  it('is never a deadline or a planned start', async () => {
    const status = { nextMaintenance: { startTime: at('20:00') }, notAfter: at('21:00') };
    assert.equal(await clockOf({ 'b.yaml': yaml(thing('Db', 'b', 'ns', { status })) }), 'guessed 09:00');
  });

  it("is never this machine's, even where the files hold none", async () => {
    const files = { 'a.yaml': yaml(thing('Pod', 'a', 'ns')), 'a.log': ERROR_LINE };
    assert.equal(await clockOf(files), 'guessed 1970-01-01T00:00');
  });

  it('is recorded by a timestamp file, unless much later objects were added', async () => {
    const timestamp = (time: string) => `2026-01-02 ${time}:00 +0000 UTC m=+0.2\n`;
    assert.equal(await clockOf({ timestamp: timestamp('11:00') }), 'recorded 11:00');
    assert.equal(await clockOf({ timestamp: timestamp('03:00') }), 'guessed 09:00');
  });

  it('is recorded by heartbeats only where they are the newest, and the node is alive', async () => {
    assert.equal(await clockOf({ 'n.yaml': node('True', '09:20') }), 'recorded 09:20');
    assert.equal(await clockOf({ 'n.yaml': node('True', '08:57') }), 'recorded 09:00');
    assert.equal(await clockOf({ 'n.yaml': node('True', '08:00') }), 'guessed 09:00');
    assert.equal(await clockOf({ 'n.yaml': node('Unknown', '09:20') }), 'guessed 09:20');
  });

  it("is recorded by leases, but not by one controller's, which may have died", async () => {
    const one = { 'l.yaml': lease('x', 'ns', '09:20') };
    assert.equal(await clockOf(one), 'guessed 09:20');
    assert.equal(await clockOf({ ...one, 'm.yaml': lease('y', 'ns', '09:19') }), 'recorded 09:20');
    assert.equal(await clockOf({ 'l.yaml': lease('n', 'kube-node-lease', '09:20') }), 'recorded 09:20');
  });

  it('is recorded by alerts that were sampled or had just begun', async () => {
    const answer = (data: object) => ({ 'x.json': json({ status: 'success', data }) });
    assert.equal(await clockOf(answer({ groups: [{ lastEvaluation: at('12:00') }] })), 'recorded 12:00');
    assert.equal(await clockOf(answer({ alerts: [{ state: 'pending', activeAt: at('12:00') }] })), 'recorded 12:00');
    assert.equal(await clockOf(answer({ alerts: [{ state: 'firing', activeAt: at('12:00') }] })), 'guessed 12:00');
    const sent = [{ labels: { alertname: 'Watchdog' }, updatedAt: at('12:00'), endsAt: at('12:04') }];
    assert.equal(await clockOf({ 'x.json': json(sent) }), 'recorded 12:00');
  });

  it("is recorded by a running Pod's steady log, and not by retries that back off", async () => {
    const logged = (text: string) => clockOf({ 'web.yaml': running, [`${LOG_FOLDER}/current.log`]: text });
    assert.equal(await logged(linesAt(20, 22, 24, 26, 28, 30)), 'recorded 10:30');
    assert.equal(await logged(linesAt(14, 15, 16, 18, 22, 30)), 'guessed 10:30');
  });

  it('is not lost to a long last line, or a long stack', async () => {
    const line = (length: number) => `${JSON.stringify({ level: 'info', ts: at('10:40'), msg: 'x'.repeat(length) })}\n`;
    for (const end of [line(50_000), line(2_000_000), `${line(1)}${'\tmain.go:1\n'.repeat(9000)}`]) {
      const files = { 'a.log': linesAt(10) + end };
      assert.equal(await clockOf(files), 'guessed 10:40');
      assert.equal(await clockOf({ 'a.tar': await tar(files) }), 'guessed 10:40');
    }
  });

  it("does not put an old Pod's last klog line in the future", async () => {
    const old = {
      ...pod('web'),
      metadata: { name: 'web', namespace: 'ns', creationTimestamp: '2025-05-01T00:00:00Z' },
    };
    const files = { 'web.yaml': yaml(old), [`${LOG_FOLDER}/current.log`]: ERROR_LINE.replace('0102', '0501') };
    assert.equal(await clockOf(files), 'guessed 09:00');
  });

  it('is known as well, and no better, from a capture', async () => {
    for (const files of [INSPECTION, { 'a.yaml': yaml(pod('a')) }]) {
      const folder = join(scratchDir('capture'), 'new');
      const original = await openSession({ type: 'dump', paths: [write(files)] });
      await saveCapture(original, folder);
      const copy = await openSession({ type: 'dump', paths: [folder] });
      assert.deepEqual(copy.site().clock(), original.site().clock());
    }
  });
});
