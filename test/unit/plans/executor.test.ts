import assert from 'node:assert/strict';
import { Refusal } from '../../../src/model/driver';
import { NO_PAST, removal, SCOPE, virtualPace, world } from './world';

const states = (ends: Record<string, { state: string }>) =>
  Object.fromEntries(Object.entries(ends).map(([id, { state }]) => [id, state]));

describe('the executor', () => {
  it('runs a step only once those before it are verified', async () => {
    const account = world('vpc', 'subnet', 'instance');
    await account.run([
      removal('vpc', { after: ['subnet'] }),
      removal('subnet', { after: ['instance'] }),
      removal('instance'),
    ]);
    assert.deepEqual(account.acts(), ['instance', 'subnet', 'vpc']);
  });

  it('runs independent steps side by side, up to its bound', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `thing-${index}`);
    const account = world(...names);
    let [running, most] = [0, 0];
    account.pace = virtualPace({ parallel: 3 });
    account.onAct = async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running -= 1;
    };
    await account.run(names.map((name) => removal(name)));
    assert.deepEqual([most, account.things.size], [3, 0]);
  });

  it('skips what is already done, so that running again resumes', async () => {
    const account = world('b');
    const ends = await account.run([removal('a', { scopeProof: 'seen' }), removal('b', { after: ['a'] })]);
    assert.deepEqual([states(ends), account.acts()], [{ a: 'skipped', b: 'done' }, ['b']]);
  });

  it('journals the intent and the resource as it was, before the write', async () => {
    const account = world('a');
    await account.run([removal('a')]);
    assert.deepEqual(account.events, ['intent a', 'act a']);
    assert.deepEqual(
      account.entries.find(({ type }) => type === 'intent'),
      { type: 'intent', step: 'a', before: { name: 'a' } },
    );
  });

  it('does not take an accepted write for done, and does not send it twice', async () => {
    const account = world('a', 'b');
    account.obeys = false;
    const ends = await account.run([removal('a'), removal('b', { after: ['a'] })]);
    assert.deepEqual([states(ends), account.acts()], [{ a: 'blocked', b: 'blocked' }, ['a']]);
  });

  it('waits out a deletion that is under way', async () => {
    const account = world('a');
    let looks = 0;
    account.onObserve = () => (++looks < 4 ? { settling: true } : { state: 'absent' });
    assert.deepEqual([states(await account.run([removal('a')])), account.acts()], [{ a: 'skipped' }, []]);
  });

  it('never reads unknown as gone', async () => {
    const account = world();
    account.onObserve = () => ({ state: 'unknown', detail: 'The list failed.' });
    const { a } = await account.run([removal('a', { scopeProof: 'seen' })]);
    assert.equal(a!.state, 'blocked');
    assert.match(a!.detail!, /unknown\. The list failed/);
  });

  it('counts "not found" only where the scope is proven', async () => {
    const seenIn = (scope = SCOPE) => ({
      past: { ...NO_PAST, sightings: [{ resource: removal('a').resource, scope }] },
    });
    assert.match(
      (await world().run([removal('a')])).a!.detail!,
      /not found in account 111111111111 in us-east-1, and nothing proves/,
    );
    assert.equal((await world().run([removal('a')], seenIn({ ...SCOPE, region: 'eu-west-1' }))).a!.state, 'blocked');
    assert.equal((await world().run([removal('a')], seenIn())).a!.state, 'skipped');
  });

  it("never sends a step through another account's driver", async () => {
    const account = world('a');
    const { a } = await account.run([removal('a', { scope: { ...SCOPE, id: '222222222222' } })]);
    assert.deepEqual([a!.state, account.acts()], ['blocked', []]);
  });

  it('tries again when it is throttled, but not for ever', async () => {
    const [brief, lasting] = [world('a'), world('a')];
    brief.refuse('a', 'throttled', 3);
    lasting.refuse('a', 'throttled');
    assert.equal((await brief.run([removal('a')])).a!.state, 'done');
    assert.equal((await lasting.run([removal('a')])).a!.state, 'failed');
    assert.equal(lasting.acts().length, lasting.pace.attempts);
  });

  it('names the dependency that never clears', async () => {
    const account = world('a');
    account.refuse('a', 'dependency');
    assert.deepEqual((await account.run([removal('a')])).a, {
      state: 'blocked',
      detail: 'Gave up after 90s. a is refused: dependency',
    });
  });

  it('holds back only what comes after a denied step', async () => {
    const account = world('a', 'b', 'c', 'd');
    account.refuse('a', 'denied');
    const ends = await account.run([
      removal('a'),
      removal('b', { after: ['a'] }),
      removal('c'),
      removal('d', { follows: ['a'] }),
    ]);
    assert.deepEqual(states(ends), { a: 'failed', b: 'blocked', c: 'done', d: 'done' });
    assert.deepEqual(account.acts(), ['a', 'c', 'd']);
  });

  it('writes nothing if a check objects to any step', async () => {
    const account = world('a', 'b');
    account.onCheck = async (name) => {
      if (name === 'b') throw new Refusal('denied', 'b is forbidden');
    };
    const ends = await account.run([removal('a'), removal('b', { after: ['a'] })]);
    assert.deepEqual(
      [ends.a!.state, ends.b, account.acts()],
      ['blocked', { state: 'blocked', detail: 'b is forbidden' }, []],
    );
  });

  it('lets a controller go first, and acts only if it has not', async () => {
    const [quick, absent] = [world('a'), world('a')];
    quick.emptiesAfter(1000);
    assert.deepEqual([states(await quick.run([removal('a', { grace: 5000 })])), quick.acts()], [{ a: 'skipped' }, []]);
    absent.onAct = async () => assert.ok(absent.pace.now() >= 5000);
    assert.deepEqual(states(await absent.run([removal('a', { grace: 5000 })])), { a: 'done' });
  });

  it('fails a goal that does not last', async () => {
    const account = world('a');
    account.onObserve = () =>
      account.pace.now() > 2000 ? { state: 'absent', hopeless: true, detail: 'Reverted.' } : undefined;
    const { a } = await account.run([removal('a', { operation: 'wait', goal: 'present', hold: 5000 })]);
    assert.deepEqual(a, { state: 'failed', detail: 'Reverted.' });
  });

  it('blocks a step that is not safe to repeat, if the journal shows its intent and not its outcome', async () => {
    const account = world('a');
    const { a } = await account.run([removal('a', { once: true })], {
      past: { ...NO_PAST, writes: { a: 'unanswered' } },
    });
    assert.deepEqual([a!.state, account.acts()], ['blocked', []]);
  });

  it('looks, rather than sends again, when such a step gets no answer', async () => {
    const account = world('a');
    account.refuse('a', 'unavailable');
    account.emptiesAfter(3000);
    assert.deepEqual(
      [states(await account.run([removal('a', { once: true })])), account.acts()],
      [{ a: 'done' }, ['a']],
    );
  });

  it('takes a lost race for done when the winner did the same', async () => {
    const account = world('a');
    account.onAct = async () => {
      account.things.clear();
      throw new Refusal('changed', 'conflict');
    };
    assert.equal((await account.run([removal('a')])).a!.state, 'skipped');
  });

  describe('when it is cancelled during a write', () => {
    function cancelling(answer: () => void = () => {}) {
      const account = world('a', 'b');
      const cancel = new AbortController();
      account.onAct = async () => {
        cancel.abort(new Error('Cancelled.'));
        answer();
      };
      const run = (more = {}) =>
        account.run([removal('a', more), removal('b', { after: ['a'] })], { signal: cancel.signal });
      return { account, run };
    }

    it('reports the write as done, and starts no other', async () => {
      const { account, run } = cancelling();
      const ends = await run();
      assert.deepEqual(
        [states(ends), ends.b, account.acts()],
        [{ a: 'done', b: 'blocked' }, { state: 'blocked', detail: 'Cancelled.' }, ['a']],
      );
    });

    it('reports it as done if it landed, though its answer was lost', async () => {
      const { account, run } = cancelling(() => {
        account.things.delete('a');
        throw new Error('aborted');
      });
      assert.equal((await run()).a!.state, 'done');
    });

    it('reports it as sent and not verified if its effect does not show, and does not send it again', async () => {
      const { account, run } = cancelling();
      account.obeys = false;
      const detail = 'Sent, not verified: it was accepted. Cancelled.';
      assert.deepEqual([(await run()).a, account.acts()], [{ state: 'blocked', detail, unverified: true }, ['a']]);
    });

    it('does so too if the service can no longer be asked', async () => {
      const { account, run } = cancelling(() => {
        account.onObserve = () => assert.fail('no route to host');
        throw new Error('aborted');
      });
      assert.equal((await run()).a!.detail, 'Sent, not verified: no answer came. Cancelled.');
    });
  });

  it('calls a write unverified when it gives up on it, but never one that was refused', async () => {
    const account = world('slow', 'held');
    account.obeys = false;
    account.refuse('held', 'dependency');
    const { slow, held } = await account.run([removal('slow'), removal('held')]);
    assert.deepEqual([slow!.unverified, held!.state, held!.unverified], [true, 'blocked', undefined]);
  });

  it("waits past a step's own patience when the user gives a timeout", async () => {
    const wait = [removal('a', { operation: 'wait', patience: 1000 })];
    const slow = () => {
      const account = world('a');
      account.emptiesAfter(60_000);
      return account;
    };
    assert.equal((await slow().run(wait)).a!.state, 'blocked');
    assert.equal((await slow().run(wait, { timeout: 600_000 })).a!.state, 'done');
  });

  it('blocks steps that wait for each other, and runs the rest', async () => {
    const ends = await world('a', 'b', 'c').run([
      removal('a', { after: ['b'] }),
      removal('b', { after: ['a'] }),
      removal('c'),
    ]);
    assert.deepEqual(states(ends), { a: 'blocked', b: 'blocked', c: 'done' });
  });
});
