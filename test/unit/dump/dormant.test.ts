import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import { resolveTarget } from '../../../src/app/target';
import { SearchContext } from '../../../src/diagnosis/inquiry';
import { Rulebook } from '../../../src/diagnosis/rulebook';
import { StartIndex } from '../../../src/diagnosis/start-index';
import { dormantKindOf, mayLieDormant } from '../../../src/dump/dormant';
import { openDump } from '../../../src/dump/open';
import { groupOf } from '../../../src/model/ref';
import { Store } from '../../../src/model/store';
import { KINDS, PACKS } from '../../../src/packs';
import { pluralOf } from '../../../src/rules/pack';
import { CASE_FOLDERS, readCase } from '../../lab/case-files';
import { INSPECTION, listOf, open, pod, POD, tar, thing, write, yaml, type Files } from './samples';

const SECRET = { group: '', kind: 'Secret' };
const SECRETS = 'namespaces/ns/core/secrets.yaml';
const PADDING = { description: 'x '.repeat(2000) };
const LONG_AGO = '2026-01-01T00:00:00Z';

const secret = (name: string, metadata = {}) => {
  const object = thing('Secret', name, 'ns', { data: { key: 'aHVudGVyMg=='.repeat(300) } });
  return { ...object, metadata: { ...object.metadata, ...metadata } };
};
const secrets = (...items: object[]) => `---\n${yaml(listOf(items, 'SecretList'))}`;
const WHOLE = secrets(secret('a'), secret('b'));
const CUT = WHOLE.slice(0, -100);

function definition(status: string) {
  const spec = { group: 'example.com', names: { kind: 'Goose', plural: 'geese', shortNames: ['gs'] }, ...PADDING };
  const conditions = [{ lastTransitionTime: LONG_AGO, message: 'the name is taken', status, type: 'Established' }];
  const rest = { spec, status: { conditions } };
  const object = thing('CustomResourceDefinition', 'geese.example.com', undefined, rest, 'apiextensions.k8s.io/v1');
  return {
    'cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/geese.example.com.yaml': yaml(object),
  };
}

async function diagnose(files: Files) {
  const session = await openSession({ type: 'dump', paths: [write({ ...INSPECTION, ...files })] });
  await session.settled;
  return session;
}

describe('a file of a kind that no search starts from', () => {
  it('is not parsed for a diagnosis that does not need it', async () => {
    assert.deepEqual((await diagnose({ [SECRETS]: CUT })).report().gaps, []);
  });

  for (const [form, pack] of Object.entries({
    folder: (files: Files) => Promise.resolve(files),
    tar: async (files: Files) => ({ 'a.tar': await tar(files) }),
  })) {
    it(`gives its objects, redacted, at their lines, and proves the kind whole: in a ${form}`, async () => {
      const { snapshot } = await open(await pack({ ...INSPECTION, [SECRETS]: WHOLE }));
      const revision = snapshot.revision();
      assert.equal(snapshot.coverage(SECRET, 'ns'), 'complete');
      assert.deepEqual(snapshot.get(SECRET, 'ns', 'b')?.data, { key: 'REDACTED' });
      assert.equal(snapshot.origin({ apiVersion: 'v1', kind: 'Secret', namespace: 'ns', name: 'a' })?.line, 4);
      assert.equal(snapshot.revision(), revision);
    });

    it(`proves nothing, and is a gap, once it turns out to be damaged: in a ${form}`, async () => {
      const { snapshot } = await open(await pack({ ...INSPECTION, [SECRETS]: CUT }));
      assert.equal(snapshot.coverage(SECRET, 'ns'), 'not-collected');
      assert.deepEqual(
        snapshot.gaps().map(({ reason, kind }) => [reason, kind]),
        [['cut-short', 'Secret']],
      );
    });
  }

  it('is a gap if it has gone by the time that it is needed', async () => {
    const folder = write({ ...INSPECTION, [SECRETS]: WHOLE });
    const { snapshot } = (await openDump([folder], { kinds: KINDS }))[0]!;
    rmSync(join(folder, SECRETS));
    assert.deepEqual([snapshot.list(SECRET), snapshot.coverage(SECRET, 'ns')], [[], 'not-collected']);
    assert.match(snapshot.gaps()[0]!.message, /no such file/);
  });

  it('still starts a search where an object in it is in trouble', async () => {
    const held = secret('held', { deletionTimestamp: LONG_AGO, finalizers: ['example.com/keep'] });
    assert.match(
      JSON.stringify((await diagnose({ [SECRETS]: secrets(secret('a'), held) })).report()),
      /example.com\/keep/,
    );
    assert.match(JSON.stringify((await diagnose(definition('False'))).report()), /geese.example.com/);
  });

  it("holds nothing that Refloat's packs would start from, in any case", () => {
    const store = new Store();
    for (const object of CASE_FOLDERS.flatMap((folder) => readCase(basename(folder)).objects)) {
      const shelf = {
        holds: 'one',
        namespace: '',
        group: groupOf(object.apiVersion),
        plural: pluralOf(object.kind),
      } as const;
      if (mayLieDormant(shelf) && dormantKindOf(shelf, [Buffer.from(yaml({ ...object, ...PADDING }))]))
        store.put(object);
    }
    const { troubled, audited } = new StartIndex(new SearchContext(new Rulebook(PACKS), store, 0, false));
    assert.ok(store.kinds().length > 2);
    assert.deepEqual([...troubled.keys(), ...audited.keys()], []);
  });

  it('is there for a target, for the names of kinds, and for a capture', async () => {
    const files = {
      [SECRETS]: WHOLE,
      ...definition('True'),
      'goose.yaml': yaml(thing('Goose', 'g', 'ns', {}, 'example.com/v1')),
    };
    assert.equal((await resolveTarget(await diagnose(files), 'secret/b')).ref.name, 'b');
    assert.equal((await resolveTarget(await diagnose(files), 'gs/g')).ref.kind, 'Goose');
    const { path } = await saveCapture(await diagnose(files), join(write({}), 'capture'));
    assert.match(readFileSync(path, 'utf8'), /uid-b/);
  });
});

describe("OLM's copy of an operator's version", () => {
  const version = (namespace: string, reason: string) => {
    const metadata = {
      name: 'v1',
      namespace,
      creationTimestamp: LONG_AGO,
      annotations: { 'olm.operatorNamespace': 'home' },
    };
    const status = { phase: 'Pending', reason };
    return {
      [`${namespace}.yaml`]: yaml({
        apiVersion: 'operators.coreos.com/v1alpha1',
        kind: 'ClusterServiceVersion',
        metadata,
        status,
      }),
    };
  };

  it('leads the search into its namespace only where the original is not there', async () => {
    const mentionsCopy = async (files: Files) => JSON.stringify((await diagnose(files)).report()).includes('elsewhere');
    assert.equal(
      await mentionsCopy({ ...version('elsewhere', 'Copied'), ...version('home', 'RequirementsNotMet') }),
      false,
    );
    assert.equal(await mentionsCopy(version('elsewhere', 'Copied')), true);
  });
});

describe("a Pod's own file, beside the list that holds the Pod", () => {
  it('stands where it is the newer', async () => {
    const at = (resourceVersion: string) => ({ ...pod('web'), metadata: { ...pod('web').metadata, resourceVersion } });
    const { snapshot } = await open({
      'namespaces/ns/core/pods.yaml': yaml(listOf([at('7')], 'PodList')),
      'namespaces/ns/pods/web/web.yaml': yaml(at('8')).replaceAll("'", '"'),
    });
    assert.equal(snapshot.get(POD, 'ns', 'web')?.metadata.resourceVersion, '8');
  });
});
