import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseFile } from '../../../src/manifests/file';
import { lint } from '../../../src/manifests/lint';
import { Reading } from '../../../src/manifests/reading';
import { PACKS } from '../../../src/packs';
import { applyFix, aws, curator, hostedCluster, namesIn, SAMPLES } from './samples';

const CLUSTER = hostedCluster('  pausedUntil: soon\n  infraID: x');
const CURATOR = curator('  desiredCuration: upgrade');
const BOTH = ['HostedCluster/demo', 'ClusterCurator/demo'];
const secret = (name: string) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name } });
const placesOf = (text: string) => lint(parseFile(text)).map(({ code, range }) => `${range.start.line} ${code}`);

describe('reading a manifest file', () => {
  it('names the limit on nesting, however deep the values go', () => {
    for (const depth of [201, 20_000]) {
      const text = `apiVersion: v1\nkind: Pod\nspec: ${'['.repeat(depth)}${']'.repeat(depth)}\n`;
      assert.match(lint(parseFile(text))[0]!.message, /nested more than 200 deep.*--limit nesting=/);
    }
  });

  it('parses again only the item of a list that has changed, and keeps the others past its slip', () => {
    const item = (name: string) => `- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: ${name}\n`;
    const listWith = (name: string) => `apiVersion: v1\nitems:\n${item('a')}${item(name)}${item('c')}kind: List\n`;
    const before = parseFile(listWith('b'));
    const after = parseFile(listWith('"bb'), '', before);
    assert.equal(after.manifests.at(-1)?.value, before.manifests.at(-1)?.value);
    assert.equal(
      after.text.slice(after.manifests.at(-1)?.keySpan(['metadata', 'name']).start).split('\n')[0],
      'name: c',
    );
    assert.deepEqual(
      lint(after)
        .filter(({ code }) => code === 'yaml-syntax')
        .map(({ range }) => range.start.line),
      [9],
    );
  });

  it('finds objects in documents, Lists, arrays and JSON that follows JSON', () => {
    const [a, b] = [secret('a'), secret('b')];
    assert.deepEqual(namesIn(`--- # one\n${CLUSTER}...\n---\n---\n${CURATOR}`), BOTH);
    for (const text of [
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [a, b] }),
      JSON.stringify([a, b]),
      `${JSON.stringify(a, undefined, 2)}\n${JSON.stringify(b)}`,
      `${JSON.stringify(a)}\n${JSON.stringify(b)}`,
      'apiVersion: v1\nkind: SecretList\nitems:\n- metadata: { name: a }\n- metadata: { name: b }\n',
      `apiVersion: v1\nitems:\n- ${JSON.stringify(a)}\n- ${JSON.stringify(b)}\n`,
    ])
      assert.deepEqual(namesIn(text), ['Secret/a', 'Secret/b'], text);
  });

  it('reads outputs joined without a separator, and under a prompt, on their own lines', () => {
    const text = `[me@bastion ~]$ oc get hc demo -o yaml\n${CLUSTER}${CURATOR}$ \n`;
    assert.deepEqual(namesIn(text), BOTH);
    assert.deepEqual(placesOf(text), ['7 paused-until-invalid']);
    assert.match(parseFile(text).notes.join('\n'), /Line 1 is a shell prompt.*Line 10 starts another object/s);
  });

  it('is silent on unrelated YAML', () => {
    for (const text of [
      'name: CI\non: [push]\njobs:\n  test: { runs-on: linux }\n',
      'apiVersion: v1\nname: chart\nversion: 1.0.0\n',
      'baseDomain: example.com\nplatform:\n  aws: { hostedZone: Z1 }\n',
      'name: [unclosed\n',
      '',
    ])
      assert.deepEqual([namesIn(text), placesOf(text)], [[], []], text);
  });

  it('is silent on a template, but not on braces that are data', () => {
    for (const text of [
      hostedCluster('  pausedUntil: {{ .Values.pause }}'),
      hostedCluster('  pausedUntil: "{{ .Values.pause }}"'),
      `{{- if .enabled }}\n${CLUSTER}{{- end }}\n`,
      `${CLUSTER}{% if paused %}\n`,
      `${CLUSTER}---\n${CURATOR.replace('demo', 'demo-{{ .Release.Name }}')}`,
    ])
      assert.deepEqual([parseFile(text).content, placesOf(text)], ['template', []], text);
    for (const data of [
      '  note: "{{ $labels.pod }}"',
      '  note: |\n    {{ .Values.x }}\n    more',
      '  # {{ .Values.x }}',
    ])
      assert.deepEqual(placesOf(`${CLUSTER}${data}\n`), ['6 paused-until-invalid'], data);
  });

  it('keeps an object and its problems at every keystroke of a new line', () => {
    const lines = CLUSTER.split('\n');
    for (const typed of ['  labels: { team: "a b" }', "  generateName: 'x'"])
      for (let length = 0; length <= typed.length; length += 1) {
        const text = [...lines.toSpliced(3, 0, typed.slice(0, length)), '---', CURATOR].join('\n');
        assert.deepEqual(namesIn(text), BOTH, text);
        assert.ok(placesOf(text).includes('7 paused-until-invalid'), text);
      }
  });

  it('passes no install config that is cut short before its pull secret', () => {
    const whole = aws('\n    hostedZone: Z1\n    subnets: [subnet-1]');
    for (let length = 'apiVersion:'.length; length < whole.indexOf('pullSecret:') + 10; length += 1) {
      const messages = lint(parseFile(whole.slice(0, length), 'install-config.yaml')).map(({ message }) => message);
      assert.match(messages.join(), /cut short/, whole.slice(0, length));
    }
  });

  it('names an alias bomb and endless nesting as flaws', () => {
    const levels = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
    for (const tail of [`a0: &a0 [x]\n${levels.join('\n')}`, `deep: ${'['.repeat(20_000)}`])
      assert.ok(placesOf(CLUSTER + tail).some((place) => place.endsWith('yaml-syntax')));
  });

  it('parses again only the document that changed', () => {
    const before = parseFile(`${CLUSTER}---\n${CURATOR}`);
    const after = parseFile(`# new\n${CLUSTER}---\n${CURATOR}`, '', before);
    assert.equal(after.manifests[1]!.value, before.manifests[1]!.value);
    assert.equal(after.manifests[1]!.spanOf().start, before.manifests[1]!.spanOf().start + '# new\n'.length);
  });

  it('survives any damage, points only into the text, and breaks no file with a fix', () => {
    const junk = fc.constantFrom(
      ...'\n\t\r :-#"\'[]{},&*!|>?%\u00a0😀'.split(/(?:)/u),
      '\n---\n',
      '{{',
      ': ',
      '&a ',
      '*a',
      '<<: ',
      'null',
      '\n  ',
      '',
    );
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(...SAMPLES), damage, (sample, cuts) => {
      const text = cuts.reduce(
        (result, [at, length, added]) =>
          result.slice(0, at % (result.length + 1)) + added + result.slice((at % (result.length + 1)) + length),
        sample.text,
      );
      const file = parseFile(text);
      const reading = new Reading(file, { packs: PACKS, now: 0, sources: [] });
      reading.annotations();
      for (const [offset] of cuts) reading.hover(file.lines.position(offset % (text.length + 1)));
      for (const { range, fixes } of lint(file)) {
        const [start, end] = [file.lines.offset(range.start), file.lines.offset(range.end)];
        assert.ok(start >= 0 && start <= end && end <= text.length);
        if (file.flaws.length === 0)
          for (const fix of fixes) assert.deepEqual(parseFile(applyFix(text, fix)).flaws, []);
      }
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.REFLOAT_FUZZ_RUNS ?? 1500) });
  });
});
