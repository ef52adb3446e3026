import assert from 'node:assert/strict';
import { gist } from '../../../src/present/gist';

const noise = (count: number) =>
  Array.from({ length: count }, (_, index) => `Part${index}Degraded: member ${index} is slow to answer its peers`);

describe('a shortened message', () => {
  it('keeps the joined error that gave it its class, wherever that stands', () => {
    const key = 'NodeControllerDegraded: node "cp-2" not ready since noon because KubeletStopped';
    for (const place of [0, 4, 9]) {
      const text = noise(9).toSpliced(place, 0, key).join('\n');
      assert.ok(gist(text, 120, { at: text.indexOf('not ready') }).includes(key));
    }
  });

  it('keeps the joined error that names the cause, where it has no class', () => {
    const text = noise(9).toSpliced(5, 0, 'node cp-2 is away').join('; ');
    assert.match(gist(text, 80, { names: ['cp-2'] }), /node cp-2 is away/);
  });

  it('keeps the invalid object beside what is invalid in it', () => {
    const wrapping = 'failed to reconcile the parts of the thing: '.repeat(5);
    const text = `${wrapping}Role "reader" is invalid: rules: Invalid value: must not be empty`;
    assert.match(
      gist(text, 90, { at: text.indexOf('Invalid value') }),
      /Role "reader" is invalid: rules: Invalid value: must not be empty$/,
    );
  });

  it('keeps the end of a wrapped error', () => {
    assert.match(gist(`${'failed to sync: '.repeat(30)}disk is full`, 60), /disk is full$/);
  });

  it('keeps the reason that ends a refusal, however far it is from the words that gave the class', () => {
    const text = `webhook denied the request: Template "a" is invalid: ${'spec.template.spec: '.repeat(9)}it is immutable`;
    assert.match(gist(text, 100, { at: 8 }), /^webhook denied the request: .* it is immutable$/);
  });

  it('shortens digests before it drops words', () => {
    const [wanted, found] = ['a', 'b'].map((digit) => `os@sha256:${digit.repeat(64)}`);
    assert.match(
      gist(`unexpected state: expected ${wanted}, have ${found}`, 120),
      /^unexpected state: expected os@sha256:a{12}.*have os@sha256:b{12}/,
    );
  });

  it('is never longer than it may be', () => {
    const texts = [noise(40).join('\n'), 'x'.repeat(900), 'word '.repeat(300), ': '.repeat(300), noise(9).join(': ')];
    for (const text of texts)
      for (const length of [50, 91, 200, 320])
        for (const at of [undefined, 0, 300, text.length - 1])
          assert.ok(gist(text, length, { at }).length <= length, `${length} ${at} ${gist(text, length, { at })}`);
  });
});
