// Turns one entry of a pack's `kinds` into the same hooks that code would give.
import { isDeleting, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { groupOf, type GroupKind } from '../../model/ref';
import { linksTo, named, observed, type Fault } from '../fault';
import type { Rules } from '../hooks';
import type { Controller, Inquiry } from '../inquiry';
import type { KindData, LinkData } from '../load/schema';
import { statusMessage } from '../message';
import { inOrder, removalOf, type StepSpec } from '../steps';
import type { Evaluator } from './expression';
import { DataLink } from './links';
import { globs } from './patterns';
import { messagesByData, stateByData } from './states';

/** What data needs of the pack that knows how Kubernetes runs programs. */
export interface Workloads {
  controllerNamed(name: string, namespace: string | undefined, inquiry: Inquiry): Controller;
  runningIn(namespace: string, inquiry: Inquiry): KubeObject[];
}

export interface PackContext {
  cel: Evaluator;
  workloads: Workloads;
  declaresFinalizer(name: string): boolean;
}

export function namedKinds({ group, kind }: KindData): GroupKind[] | undefined {
  if ([...group, ...kind].some((name) => /[*?]/.test(name))) return undefined;
  return group.flatMap((one) => kind.map((name) => ({ group: one, kind: name })));
}

function scopeOf(data: KindData): Pick<Rules, 'kinds' | 'matches'> {
  const kinds = namedKinds(data);
  if (kinds) return { kinds };
  if (data.group.join() === '*' && data.kind.join() === '*') return {};
  const [isGroup, isKind] = [globs(data.group), globs(data.kind)];
  return { matches: ({ group, kind }) => isGroup(group) && isKind(kind) };
}

function controllerOf(data: KindData, context: PackContext): Rules['controller'] {
  const { cel, workloads } = context;
  return (self, inquiry, finalizer) => {
    const releases = (pattern: string | undefined, name: string): boolean =>
      pattern
        ? Boolean(cel.pattern(pattern)(name))
        : context.declaresFinalizer(name) || name.includes(groupOf(self.apiVersion));
    const found = data.controller?.find(
      ({ finalizers, when }) =>
        (finalizer === undefined || releases(finalizers, finalizer)) && cel.holds(when, { self }),
    );
    const namespace = found?.namespace === 'self' ? namespaceOf(self) : found?.namespace;
    const named = found?.deployment.map((name) => workloads.controllerNamed(name, namespace, inquiry));
    return named?.find((controller) => controller.workloads.length > 0) ?? named?.[0];
  };
}

function faultsOf(faults: KindData['faults'] = [], self: KubeObject, inquiry: Inquiry, cel: Evaluator): Fault[] {
  return faults.flatMap(
    ({ each, when, code, basis, field = [], settlesIn, unlessWaiting, severity, url, ...written }) =>
      (each ? cel.items(each, { self, inquiry }) : [undefined])
        .map((item) => ({ self, item, inquiry }))
        .filter((subject) => cel.holds(when, subject))
        .map((subject): Fault => {
          const text = `${named(self)} ${cel.fill(written.text, subject)}`;
          const quote = cel.texts(written.quote, subject).join('; ') || undefined;
          const evidence = [quote ? statusMessage(self, quote, ...field).evidence : observed(self, text, ...field)];
          const nextSteps = written.advice && [{ text: cel.fill(written.advice, subject), ...(url && { url }) }];
          const since = cel.time(written.since, subject);
          return {
            code,
            cause: self,
            basis,
            text,
            quote,
            evidence,
            since,
            settlesIn,
            unlessWaiting,
            severity,
            nextSteps,
          };
        }),
  );
}

export function kindRules(data: KindData, context: PackContext): Rules {
  const { cel } = context;
  const { role, aggregates, onlyHolds, limits, excused, pause, faults, needsKinds, guest } = data;
  const linked = (links: readonly LinkData[] = [], defaults?: Partial<LinkData>): DataLink[] =>
    links.map((link) => new DataLink({ ...defaults, ...link }, cel, context.workloads));
  const [parents, members, waits] = [
    linked(data.parent),
    linked(data.members, { missing: 'ignore' }),
    linked(data.waitsOn),
  ];
  const inGuest = linked(data.waitsInGuest, { missing: 'ignore' });
  const deletion = data.deletion?.map(({ title, waitsOn }) => ({ title, links: linked(waitsOn) }));
  const stepsOf = (self: KubeObject, inquiry: Inquiry): StepSpec[] =>
    (isDeleting(self) && deletion ? deletion : []).map(({ title, links }) =>
      removalOf(
        title,
        links.flatMap((link) => link.targets(self, inquiry)),
        links.every((link) => link.isProvenEmpty(self, inquiry)),
      ),
    );
  const holding = (operation?: string): KindData['faults'] => faults?.filter(({ holds }) => holds === operation);
  const [always, ofDeletion, ofUpgrade] = [holding(), holding('delete'), holding('upgrade')];
  const audited = faults?.filter(({ evenIfHealthy }) => evenIfHealthy) ?? [];
  return {
    ...scopeOf(data),
    role,
    aggregates,
    onlyHolds,
    writesNoConditions: data.writesNoConditions,
    renewsDates: data.renewsDates,
    limits,
    conditions: Object.entries(data.conditions ?? {}).map(([type, spec]) => ({ type, ...spec })),
    otherConditions: data.otherConditions?.map(({ match, ...spec }) => ({
      ...spec,
      matches: (type) => Boolean(cel.pattern(match)(type)),
    })),
    fields: data.fields,
    ...((data.states ?? data.failed ?? (namedKinds(data) && data.errors)) && {
      state: (self, state, limit) => stateByData(data, self, state, limit, cel),
    }),
    ...((data.errors ?? data.conditionsAlsoAt) && { messages: (self) => messagesByData(data, self, cel) }),
    ...(pause && {
      pause(self) {
        const found = pause.find(({ when }) => cel.holds(when, { self }));
        return found && { ...found, code: found.code ?? 'paused' };
      },
    }),
    ...(excused && { isExcused: (self, inquiry) => cel.holds(excused, { self, inquiry }) }),
    ...(data.controller && { controller: controllerOf(data, context) }),
    ...(data.parent && { parent: (self, inquiry) => parents.flatMap((link) => link.targets(self, inquiry))[0] }),
    ...(data.members && { members: (self, inquiry) => members.flatMap((link) => link.targets(self, inquiry)) }),
    ...(guest && {
      guestAccess(self) {
        const [[secret], [server]] = [cel.texts(guest.secret, { self }), cel.texts(guest.server, { self })];
        return secret ? { cluster: refOf(self), secret, key: guest.key, server } : undefined;
      },
    }),
    ...(data.waitsInGuest && {
      waitsInGuest: (self, inquiry) =>
        inGuest.filter((link) => link.holds(self, inquiry)).map((link) => (inside) => link.follow(self, inside)),
    }),
    ...(needsKinds && {
      vitalKinds: (self) =>
        needsKinds.map(({ namespace, ...kind }) => [kind, namespace === 'self' ? namespaceOf(self) : namespace]),
    }),
    ...(deletion && {
      steps: (self, inquiry) =>
        isDeleting(self)
          ? inOrder([...stepsOf(self, inquiry), { title: 'Release the finalizers', isDone: false }])
          : [],
    }),
    ...(faults && {
      beforeDelete: (self, inquiry) => faultsOf(ofDeletion, self, inquiry, cel),
      beforeUpgrade: (self, inquiry) => faultsOf(ofUpgrade, self, inquiry, cel),
    }),
    ...(deletion && {
      takesAlong: (self, inquiry) =>
        deletion.flatMap(({ links }) => links.flatMap((link) => link.targets(self, inquiry))),
    }),
    ...(audited.length > 0 && { audit: (self, inquiry) => faultsOf(audited, self, inquiry, cel) }),
    ...((faults ?? data.members ?? data.waitsOn ?? deletion) && {
      inspect: (self, inquiry) => [
        ...faultsOf(always, self, inquiry, cel),
        ...faultsOf(isDeleting(self) ? ofDeletion : [], self, inquiry, cel),
        ...[...members, ...waits].flatMap((link) => link.follow(self, inquiry)),
        ...stepsOf(self, inquiry).flatMap(({ waitsOn = [] }) => linksTo(waitsOn.filter(isDeleting), 'certain')),
      ],
    }),
  };
}
