import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Classifier } from '../../diagnosis/classifier';
import { messageOf } from '../../model/error';
import type { KubeObject } from '../../model/object';
import { keeperWith, PACKS, packsWith } from '../../packs';
import type { PackSource } from '../../rules/data/assemble';
import { crossCheck } from '../../rules/load/cross-check';
import { readsOf } from '../../rules/load/pack-reads';
import { readPack, type PackFile, type PackProblem } from '../../rules/load/read-pack';
import type { PackData } from '../../rules/load/schema';
import { safePattern } from '../../rules/load/values';
import type { Pack } from '../../rules/pack';
import { decodeText } from '../../text/input';
import type { FoundPack, LoadedPacks } from './find';

const LARGEST = 512 * 1024;

/** With `text`, as an editor has it before it is saved. */
type Candidate = FoundPack & { text?: string };
type ReadPack = FoundPack & PackFile;
type SoundPack = ReadPack & { data: PackData };

async function read({ path, source, text }: Candidate): Promise<ReadPack> {
  try {
    const bytes = text === undefined ? await buffer(createReadStream(path, { end: LARGEST })) : Buffer.from(text);
    if (bytes.length > LARGEST) throw new Error(`it is larger than ${LARGEST / 1024} KiB. Split it into several packs`);
    return { ...readPack(decodeText(bytes), path, 'user'), source };
  } catch (error) {
    const problem = { path, line: 1, column: 1, message: `It cannot be read: ${messageOf(error)}.` };
    return { path, source, problems: [problem], problemAt: () => problem };
  }
}

function sourceOf({ path, source, data }: SoundPack): PackSource {
  const reads = readsOf(data);
  const keep = keeperWith([reads]);
  const kept = new WeakMap<KubeObject, KubeObject>();
  function printable(object: KubeObject): KubeObject {
    const known = kept.get(object) ?? keep(object);
    kept.set(object, known);
    return known;
  }
  return { data, user: { path, isAlwaysLoaded: source === 'config', reads, pattern: safePattern, printable } };
}

/** Where the packs, all together, do not class an example as this one says. */
export function misclassified(file: Pick<PackFile, 'data' | 'problemAt'>, packs: readonly Pack[]): PackProblem[] {
  const classifier = new Classifier(packs);
  return (file.data?.errorClasses ?? []).flatMap((errorClass, index) =>
    (['examples', 'nearMisses'] as const).flatMap((list) =>
      errorClass[list].flatMap((text, item) => {
        const code = classifier.classify(text)?.code;
        if ((code === errorClass.code) === (list === 'examples')) return [];
        const message = `This ${list === 'examples' ? 'example' : 'near miss'} gets ${code ? `the class ${code}` : 'no class'}.`;
        return file.problemAt(['errorClasses', index, list, item], message);
      }),
    ),
  );
}

/** A pack that builds on one with a problem has one too. */
function withoutClashes(files: readonly SoundPack[], problems: PackProblem[]): readonly SoundPack[] {
  const others = (file: SoundPack): PackData[] =>
    [...PACKS, ...files.filter((other) => other !== file)].map(({ data }) => data);
  const clashes = files.map((file) => crossCheck(file, others(file)));
  problems.push(...clashes.flat());
  const sound = files.filter((_, index) => clashes[index]?.length === 0);
  return sound.length === files.length ? files : withoutClashes(sound, problems);
}

const SOURCES: readonly FoundPack['source'][] = ['config', 'workspace', 'given'];

export async function loadFound(found: readonly Candidate[]): Promise<LoadedPacks> {
  const files = await Promise.all(found.map(read));
  const problems = files.flatMap((file) => file.problems);
  const parsed = files.filter((file): file is SoundPack => file.data !== undefined);
  const isReplaced = ({ data, source }: SoundPack): boolean =>
    parsed.some((other) => other.data.name === data.name && SOURCES.indexOf(other.source) > SOURCES.indexOf(source));
  const sound = withoutClashes(
    parsed.filter((file) => !isReplaced(file)),
    problems,
  );
  // Each is tried beside the built-in packs alone, so that no other pack of the user's can break it.
  const sources = sound.flatMap((file) => {
    const source = sourceOf(file);
    const mistakes = file.data.errorClasses.length > 0 ? misclassified(file, packsWith([source])) : [];
    problems.push(...mistakes);
    return mistakes.length > 0 ? [] : source;
  });
  return { packs: packsWith(sources), problems };
}
