import fc from 'fast-check';
import assert from 'node:assert/strict';
import { openSession } from '../../../src/app/open';
import { verdictOf } from '../../../src/present/report-scope';
import { headline } from '../../../src/present/view/report';
import { refOf } from '../../../src/model/object';
import { refKey } from '../../../src/model/ref';
import type { Report } from '../../../src/model/report';
import { pluralOf } from '../../../src/rules/pack';
import { ALL_CASE_NAMES, reportedCase, snapshotFolder } from './reported';
import { newDiagnoser, alarmsOf, diagnose, diagnoseByNeeds, labelOf, storeOf } from './world';

const SEED = 20_270;

const abandons = (report: Report) =>
  report.findings.flatMap(({ remedies }) =>
    remedies
      .filter(({ id }) => id === 'release-finalizer')
      .map(({ target, finalizer }) => `${labelOf(target)} ${finalizer}`),
  );

describe('every case, with no --now', () => {
  for (const name of ALL_CASE_NAMES)
    it(`${name} is never green when failing, nor red when healthy`, async () => {
      const { causes } = reportedCase(name);
      const session = await openSession({ type: 'dump', paths: [snapshotFolder(name)] });
      await session.settled;
      const report = session.report();
      session.close();
      const [first] = alarmsOf(report);
      if (!causes) return assert.notEqual(first?.severity, 'error');
      assert.notEqual(verdictOf(report), 'healthy');
      if (first) assert.ok(causes.includes(labelOf(first.cause)), first.summary);
    });
});

describe('a failing case that loses files, kinds or rights', () => {
  it('is never "Nothing is stuck" while a troubled object remains, and gains no offer to abandon', () => {
    const cases = ALL_CASE_NAMES.map((name) => reportedCase(name))
      .filter(({ causes }) => causes)
      .map(({ name, world }) => {
        const whole = diagnoseByNeeds(world).diagnosis;
        const chain = diagnose(world).report.findings[0]?.chain ?? [];
        const troubled = chain.filter((ref) => {
          const alone = { ...world, objects: world.objects.filter((object) => refKey(refOf(object)) === refKey(ref)) };
          return /progressing|stuck|failed/.test(diagnose(alone).status(ref)?.health ?? '');
        });
        return {
          name,
          world,
          showsLive: alarmsOf(whole.report).length > 0,
          troubled: troubled.map(refKey),
          offered: abandons(whole.report),
        };
      });
    const loss = fc.record({
      how: fc.constantFrom('objects', 'namespaces', 'kinds', 'rights'),
      picks: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
      losesLogs: fc.boolean(),
      source: fc.constantFrom('given' as const, 'guessed' as const),
    });
    fc.assert(
      fc.property(fc.nat(cases.length - 1), loss, (index, { how, picks, losesLogs, source }) => {
        const { name, world, showsLive, troubled, offered } = cases[index]!;
        // A server is not searched for kinds that nothing leads to.
        fc.pre(how !== 'rights' || showsLive);
        const traitOf = (object) =>
          how === 'objects' ? object : how === 'namespaces' ? object.metadata.namespace : object.kind;
        const lost = new Set(picks.map((pick) => traitOf(world.objects[pick % world.objects.length])));
        const left = {
          ...world,
          objects: world.objects.filter((object) => !lost.has(traitOf(object))),
          logs: losesLogs ? [] : world.logs,
        };
        const { report } =
          how === 'rights'
            ? diagnoseByNeeds(left, (need) =>
                need.type === 'logs'
                  ? losesLogs
                  : [...lost].some((kind) =>
                      need.type === 'objects' ? need.kind.kind === kind : need.plural === pluralOf(kind ?? ''),
                    ),
              ).diagnosis
            : newDiagnoser()(storeOf(left), { now: Date.parse(world.now), source, basis: '' });
        const remains = left.objects
          .filter((object) => troubled.includes(refKey(refOf(object))))
          .map((object) => labelOf(refOf(object)));
        const story = `${name} without ${how} ${[...lost].map((one) => one?.kind ?? one).join()}, logs ${!losesLogs}, ${source}`;
        if (remains.length > 0)
          assert.doesNotMatch(headline(report), /Nothing is stuck/, `${story}: ${remains.join()}`);
        assert.deepEqual(
          abandons(report).filter((offer) => !offered.includes(offer)),
          [],
          story,
        );
      }),
      { seed: SEED, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 600), endOnFailure: true },
    );
  }).timeout(600_000);
});
