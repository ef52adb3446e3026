// Follows the links that a pack writes as data.
import { textAt } from '../../model/field';
import { isDeleting, isOwnedBy, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { groupOf, kindKey, type GroupKind } from '../../model/ref';
import { REDACTED } from '../../redaction/redact-text';
import { linksTo, named, observed, type Fault, type Link } from '../fault';
import type { Index, Inquiry } from '../inquiry';
import type { LinkData } from '../load/schema';
import type { Evaluator, Subject } from './expression';
import type { Workloads } from './kind-rules';

interface Address {
  kind: GroupKind;
  namespace: string | undefined;
  name: string;
}

const isWithheld = (name: string): boolean => name.includes(REDACTED);

/** A pack need not say which kinds have namespaces, and a link may lead from one that has to one that has not. */
function inOtherScope({ kind, namespace, name }: Address, inquiry: Inquiry): KubeObject[] {
  if (namespace !== undefined) return [inquiry.seenOne(kind, undefined, name) ?? []].flat();
  return inquiry.isClusterScoped(kind) ? [] : inquiry.seen(kind).filter(({ metadata }) => metadata.name === name);
}

function isAbsent(address: Address, inquiry: Inquiry): boolean {
  return inquiry.isAbsent(address.kind, address.namespace, address.name) && inOtherScope(address, inquiry).length === 0;
}

export class DataLink {
  private readonly kind: GroupKind;
  private readonly index: Index | undefined;

  constructor(
    private readonly data: LinkData,
    private readonly cel: Evaluator,
    private readonly workloads: Workloads,
  ) {
    const { group = '', kind = '', owned, whose } = data;
    this.kind = { group, kind };
    const name = `${kindKey(this.kind)} ${whose?.source ?? 'owner'}`;
    if (whose) this.index = { name, kind: this.kind, keysOf: (item) => cel.names(whose, { self: item, item }) };
    else if (owned) this.index = { name, kind: this.kind, keysOf: (item) => ownersOf(item).map((owner) => owner.name) };
  }

  holds(self: KubeObject, inquiry: Inquiry): boolean {
    return this.cel.holds(this.data.when, { self, inquiry });
  }

  targets(self: KubeObject, inquiry: Inquiry): KubeObject[] {
    const { data, cel } = this;
    const subject = { self, inquiry };
    if (!this.holds(self, inquiry)) return [];
    return this.candidates(subject, inquiry).filter(
      (item) => item !== self && (!data.owned || isOwnedBy(item, self)) && cel.holds(data.where, { ...subject, item }),
    );
  }

  /** Whether finding no target proves that there is none. */
  isProvenEmpty(self: KubeObject, inquiry: Inquiry): boolean {
    const subject = { self, inquiry };
    if (!this.data.name && !this.data.ref) return inquiry.isComplete(this.kind, this.namespace(subject, inquiry));
    return this.addresses(subject, inquiry).every((address) => isAbsent(address, inquiry));
  }

  follow(self: KubeObject, inquiry: Inquiry): (Link | Fault)[] {
    const { certainty = 'certain', awaited } = this.data;
    return [...linksTo(this.targets(self, inquiry), certainty, { awaited }), ...this.missing(self, inquiry)];
  }

  private missing(self: KubeObject, inquiry: Inquiry): Fault[] {
    const { missing = 'hint', when, name: written } = this.data;
    const subject = { self, inquiry };
    const isRelevant = missing === 'cause' || (missing === 'hint' && !isDeleting(self));
    if (!isRelevant || !this.cel.holds(when, subject)) return [];
    return this.addresses(subject, inquiry)
      .filter((address) => isAbsent(address, inquiry))
      .map(({ kind, namespace, name }) => {
        const label = `${kind.kind} ${name}`;
        const text = `${named(self)} refers to ${label}, which does not exist`;
        return {
          code: 'reference-missing',
          cause: self,
          basis: missing === 'cause' ? 'proven' : 'hint',
          unlessWaiting: missing === 'hint',
          text,
          evidence: [observed(self, text, ...(written?.path?.slice(1) ?? []))],
          key: `reference-missing/${namespace}/${name}`,
          nextSteps: [{ text: `Create ${label}, or point to one that exists.` }],
        };
      });
  }

  /** A name goes into requests, gaps and captures, so it is read as what is printed. */
  private names(expression: LinkData['name'], subject: Subject): string[] {
    return this.cel.texts(expression, subject).filter((name) => !isWithheld(name));
  }

  /** A namespace that the object does not name yet is none, and not its own. */
  private lacksNamespace(subject: Subject): boolean {
    return this.data.namespace !== undefined && this.names(this.data.namespace, subject).length === 0;
  }

  private namespace(subject: Subject, inquiry: Inquiry): string | undefined {
    const namespace = this.names(this.data.namespace, subject)[0] ?? namespaceOf(subject.self);
    return namespace === '*' || inquiry.isClusterScoped(this.kind) ? undefined : namespace;
  }

  private addresses(subject: Subject, inquiry: Inquiry): Address[] {
    const { data, cel } = this;
    if (!data.name && !data.ref) return [];
    const namespace = this.namespace(subject, inquiry);
    const references = (data.ref ? cel.items(data.ref, subject) : []).flatMap((reference): Address[] => {
      const part = (key: string): string | undefined => textAt(reference, key);
      const [apiVersion, kind = data.kind, name] = [part('apiVersion'), part('kind'), part('name')];
      const group =
        part('apiGroup') ??
        part('group') ??
        (apiVersion ? groupOf(apiVersion) : (data.group ?? groupOf(subject.self.apiVersion)));
      return kind && name && !isWithheld(`${kind} ${name} ${part('namespace')}`)
        ? [{ kind: { group, kind }, namespace: part('namespace') ?? namespace, name }]
        : [];
    });
    return [...this.names(data.name, subject).map((name) => ({ kind: this.kind, namespace, name })), ...references];
  }

  private candidates(subject: Subject, inquiry: Inquiry): readonly KubeObject[] {
    const { data, cel, index } = this;
    if (data.workloadsIn)
      return this.names(data.workloadsIn, subject).flatMap((where) => this.workloads.runningIn(where, inquiry));
    if (data.name ?? data.ref)
      return this.addresses(subject, inquiry).flatMap(({ kind, namespace, name }) =>
        namespace === undefined && data.namespace
          ? inquiry.list(kind).filter(({ metadata }) => metadata.name === name)
          : (inquiry.get(kind, namespace, name) ?? inOtherScope({ kind, namespace, name }, inquiry)),
      );
    if (this.lacksNamespace(subject)) return [];
    const namespace = this.namespace(subject, inquiry);
    if (!index) return inquiry.list(this.kind, namespace);
    const keys = data.equals ? cel.names(data.equals, subject) : [subject.self.metadata.name];
    if (namespace !== undefined || inquiry.isClusterScoped(this.kind))
      return keys.flatMap((key) => inquiry.lookUp(index, namespace, key));
    return inquiry.list(this.kind).filter((item) => index.keysOf(item).some((key) => keys.includes(key)));
  }
}
