// What leaves Refloat of an object: the fields that a diagnosis can use. Any other value becomes REDACTED, so that it
// still shows as set. docs/dumps.md has the rules.
import { fieldsAt, isFields, textAt, type Fields } from '../model/field';
import { readFieldName } from './field-names';
import { isPlainValue, isWord, keptLabel, keptName, keptText } from './kept-values';
import { isKubeObject, type KubeObject } from '../model/object';
import { REDACTED, redactText } from './redact-text';
import { groupKindOf, kindKey, type GroupKind } from '../model/ref';

/**
 * What a system reads beyond the conventions. A path has dots between its keys, passes through lists, and takes in all
 * that is below it. `*` stands for any part of a key.
 */
export interface KeptFields {
  /** Absent: on every kind. */
  kinds?: readonly GroupKind[];
  paths?: readonly string[];
  /** Paths whose values are kept where they name another object. */
  objectNames?: readonly string[];
  /** Paths that may hold anything, and whose values are kept where they are an enum's or a switch's. */
  words?: readonly string[];
  annotations?: readonly string[];
  /** Of a container. */
  variables?: readonly string[];
  /** Of a container, written `--flag=value`. */
  flags?: readonly string[];
}

/** What a user's pack reads. Of these fields only names, enums and status messages are kept. */
export interface PackReads {
  isAbout(kind: string): boolean;
  keys: ReadonlySet<string>;
  /** Those that its links take for an object's name. */
  nameKeys: ReadonlySet<string>;
  /** What it compares fields with. A value that the pack itself spells gives nothing away. */
  texts: ReadonlySet<string>;
}

const OBJECT_NAME = /^(?!.*[\da-z]{20})[\da-z](?:[\da-z.-]{0,251}[\da-z])?$/;

function isReadBy({ keys, nameKeys, texts }: PackReads, text: string, { path, key, within }: Place): boolean {
  const { isNearCredential, isPayload } = readFieldName(key);
  if (isNearCredential || within === 'credential') return false;
  if (texts.has(text)) return true;
  if (!keys.has(key) || isPayload || within !== 'fields') return false;
  const isReported = path.startsWith('status.');
  const isMessage = isReported && text.includes(' ');
  return isWord(text) || isMessage || ((isReported || nameKeys.has(key)) && OBJECT_NAME.test(text));
}

const IDENTITY: KeptFields = {
  paths: [
    'apiVersion',
    'kind',
    ...['name', 'namespace', 'finalizers', 'writers', 'printed'].map((key) => `metadata.${key}`),
  ],
};

interface Asked {
  paths: RegExp;
  objectNames: RegExp;
  words: RegExp;
  annotations: RegExp;
  variables: ReadonlySet<string | undefined>;
  flags: readonly string[];
}

function anyOf(patterns: readonly string[], ending: string): RegExp {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '[^.]*'));
  return new RegExp(`^(?:${sources.join('|') || '(?!)'})${ending}`);
}

function askedOf(all: readonly KeptFields[], kind: string): Asked {
  const own = [IDENTITY, ...all].filter(({ kinds }) => kinds?.some((each) => kindKey(each) === kind) ?? true);
  const gather = (list: Exclude<keyof KeptFields, 'kinds'>): string[] => own.flatMap((kept) => kept[list] ?? []);
  return {
    paths: anyOf(gather('paths'), '(?:\\.|$)'),
    objectNames: anyOf(gather('objectNames'), '(?:\\.|$)'),
    words: anyOf(gather('words'), '(?:\\.|$)'),
    annotations: anyOf(gather('annotations'), '$'),
    variables: new Set(gather('variables')),
    flags: gather('flags').map((flag) => `${flag}=`),
  };
}

/** What lies around a value. Below a credential or a payload, only the names of other things are kept. */
type Surroundings = 'fields' | 'labels' | 'credential' | 'payload';

interface Place {
  path: string;
  key: string;
  /** The map that has `key`, and that map's own key. */
  owner: Fields;
  ownerKey: string;
  isOwnerListed: boolean;
  within: Surroundings;
}

const LABEL_MAP = /^(?:labels|matchLabels|nodeLabels|selector|nodeSelector)$/;
const NAMING_KEY = /^(?:name|namespace|kind|apiVersion|apiGroup)$/;

function surroundingsBelow(value: object, { key, owner, within }: Place): Surroundings {
  if (within === 'payload' || isKubeObject(value)) return 'payload';
  if (key === 'values' && 'operator' in owner && 'key' in owner) return 'labels';
  const name = readFieldName(key);
  if (name.isPayload) return 'payload';
  if (within === 'credential' || name.isCredential) return 'credential';
  return LABEL_MAP.test(key) ? 'labels' : 'fields';
}

/** The key of a selector, a taint or a Secret's entry, as opposed to one that opens something. */
function isKeyOfMap({ key, owner, ownerKey }: Place): boolean {
  if (key === 'topologyKey') return true;
  return key === 'key' && ('operator' in owner || 'effect' in owner || /Ref$|^items$/.test(ownerKey));
}

/** Keeps one kind's fields. */
class Keeper {
  constructor(
    private readonly asked: Asked,
    private readonly objectNames: ReadonlySet<string>,
    private readonly reads: readonly PackReads[],
  ) {}

  fields(owner: Fields, above?: Place, isOwnerListed = false): Fields {
    const [ownerKey, within] = [above?.key ?? '', above?.within ?? 'fields'];
    return Object.fromEntries(
      Object.entries(owner).map(([key, value]) => {
        const path = above ? `${above.path}.${key}` : key;
        return [redactText(key), this.value(value, { path, key, owner, ownerKey, isOwnerListed, within })];
      }),
    );
  }

  private value(value: unknown, place: Place, isListed = false): unknown {
    if (typeof value === 'string') return value && this.text(value, place);
    if (typeof value === 'number') return this.isKeptNumber(place) ? value : REDACTED;
    if (!Array.isArray(value) && !isFields(value)) return value;
    const within = surroundingsBelow(value, place);
    if (!isFields(value)) return value.map((item: unknown) => this.value(item, { ...place, within }, true));
    const kept = this.fields(value, { ...place, within }, isListed || isKubeObject(value));
    // Keys can be secrets too. Only the outermost of a payload stay: the names of its files or variables.
    const hidesKeys = within === 'credential' || place.within === 'payload';
    const values = Object.values(kept);
    return hidesKeys && values.length > 0 && values.every((each) => each === REDACTED) ? REDACTED : kept;
  }

  private isKeptNumber({ path, key, within }: Place): boolean {
    if (this.asked.paths.test(path)) return true;
    if (within === 'credential' || within === 'payload') return false;
    return !readFieldName(key).isNearCredential || /(?:Seconds|Count|Generation|Version)$/.test(key);
  }

  private isAskedFor(text: string, { path, key, owner, ownerKey }: Place): boolean {
    const { paths, objectNames, words, annotations, variables, flags } = this.asked;
    return (
      paths.test(path) ||
      (words.test(path) && isWord(text)) ||
      (ownerKey === 'annotations' && annotations.test(key)) ||
      (ownerKey === 'env' && key === 'value' && variables.has(textAt(owner, 'name'))) ||
      ((key === 'args' || key === 'command') && flags.some((flag) => text.startsWith(flag)) && !/\s/.test(text)) ||
      (this.objectNames.has(text) && objectNames.test(path) && !readFieldName(key).isNearCredential)
    );
  }

  private text(text: string, place: Place): string {
    if (this.isAskedFor(text, place) || this.reads.some((reads) => isReadBy(reads, text, place)))
      return redactText(text);
    const { path, key, ownerKey, isOwnerListed, within } = place;
    const name = readFieldName(key);
    if (within === 'labels') return keptLabel(name, text);
    if (isKeyOfMap(place) && (within === 'fields' || ownerKey.endsWith('KeyRef'))) return keptName(text);
    if (within === 'credential')
      return /(?:[nN]ame(?:space)?|^kind)$/.test(key) && name.isPointer ? keptName(text) : REDACTED;
    if (within === 'payload') {
      const isOwnerNamed = isOwnerListed || readFieldName(ownerKey).isReference;
      if (isOwnerListed && key === 'path') return keptText(key, name, text, false);
      return isOwnerNamed && NAMING_KEY.test(key) ? keptName(text) : REDACTED;
    }
    if (name.isNearCredential && /(?:Time|Timestamp|At|Date)$/.test(key) && isPlainValue(text)) return text;
    if (!name.isNearCredential && !name.isPayload && this.objectNames.has(text)) return redactText(text);
    return keptText(key, name, text, /^(?:status|conditions)(?:\.|$)/.test(path));
  }
}

/** `objectNames` are those of the objects that leave beside it. A value that is one of them gives nothing away. */
export type KeepFields = (object: KubeObject, objectNames?: ReadonlySet<string>) => KubeObject;

export function fieldKeeper(all: readonly KeptFields[], users: readonly PackReads[] = []): KeepFields {
  const byKind = new Map<string, Asked>();
  return (object, objectNames = new Set()) => {
    const key = kindKey(groupKindOf(object));
    const asked = byKind.get(key) ?? askedOf(all, key);
    byKind.set(key, asked);
    const reads = users.filter((each) => each.isAbout(object.kind));
    const kept = new Keeper(asked, objectNames, reads).fields(object);
    const { apiVersion, kind, metadata } = object;
    return { ...kept, apiVersion, kind, metadata: { ...fieldsAt(kept, 'metadata'), name: metadata.name } };
  };
}
