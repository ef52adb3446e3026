import type { FinalizerStatus, LifecycleStep, ObjectStatus } from '../../model/diagnosis';
import { locate, siteLabel } from '../../model/guest';
import { refKey, refLabel, type Ref } from '../../model/ref';
import type { ClusterSummary, Finding, Health } from '../../model/report';
import { findingsAbout, offersIn, type Subject } from '../subject';
import type { Session } from '../../model/session';
import { ownerView } from '../view/owner';
import { ageOf, badges, conditionRows, conditionMark } from './condition-rows';
import { about, group, joined, paged, type RowNode } from './node';
import { ownerNode } from './owner-rows';
import type { RowIcon } from './row';

const WORST_FIRST: readonly Health[] = ['failed', 'stuck', 'unknown', 'progressing', 'healthy'];
const STEP_ICONS = { done: 'healthy', current: 'current-step', pending: 'later-step', unknown: 'unknown' } as const;

function finalizerNode(finalizer: FinalizerStatus, subject: Subject): RowNode {
  const { name, duty, leaks, controller, lastError } = finalizer;
  const remedies = subject.remedies?.filter((offer) => (offer.finalizer ?? name) === name);
  return {
    ...about({ ...subject, remedies, finalizer: name, field: ['metadata', 'finalizers', name] }, 'finalizer'),
    key: `finalizer ${name}`,
    label: 'Blocked finalizer',
    // A side bar shows only the start, and an object's finalizers often differ only at the end.
    description: joined(' · ', /\/(?!finalizer$)(.+)/.exec(name)?.[1], name),
    tooltip: joined(
      '\n\n',
      name,
      duty ? `Duty: ${duty}` : 'Refloat does not know this finalizer.',
      controller && `Controller: ${controller.name} (${controller.state})`,
      lastError && `Last error: ${lastError}`,
      leaks && `Removing it leaks ${leaks}`,
    ),
    icon: 'finalizer',
  };
}

function stepGroup({ steps, phase }: ObjectStatus, site: string | undefined): RowNode[] {
  const stepNode = ({ title, state, waitsOn: [ref] = [] }: LifecycleStep): RowNode => ({
    ...(ref && about({ ref, site })),
    key: title,
    label: title,
    description: joined(' · ', state, ref && `waits on ${refLabel(ref)}`),
    icon: STEP_ICONS[state],
  });
  const at = steps.findIndex(({ state }) => state === 'current');
  const label = at < 0 ? `${phase}: steps` : `${phase}: step ${at + 1} of ${steps.length}`;
  return group('steps', label, steps.map(stepNode), { description: steps[at]?.title, icon: 'steps' });
}

/** The rows of one site's objects, from a cluster down to its blockers. */
export class ObjectRows {
  constructor(
    private readonly session: Session,
    private readonly site: string | undefined,
  ) {}

  cluster(summary: ClusterSummary, label: string, open: boolean): RowNode {
    const { ref } = summary;
    return {
      ...this.describe(summary, 'cluster'),
      key: `${this.site ?? ''} ${refKey(ref)}`,
      label,
      open,
      children: () => {
        const status = this.session.site(this.site).diagnosis().status(ref);
        return status ? this.below(status, []) : [];
      },
    };
  }

  private object(status: ObjectStatus, ancestors: readonly string[]): RowNode {
    const { ref, conditions, finalizers, steps } = status;
    const diagnosis = this.session.site(this.site).diagnosis();
    const isLeaf =
      conditions.length + steps.length === 0 &&
      !finalizers.some(({ blocked }) => blocked) &&
      diagnosis.children(ref).length + this.nextInGuest(ref).length === 0;
    const key = refKey(ref);
    const isOnChain = this.findings(ref).some((finding) =>
      finding.chain.some((link) => this.names(finding, link, ref)),
    );
    return {
      ...this.describe(status),
      key,
      label: `${ref.kind} ${ref.name}`,
      open: isOnChain,
      children: isLeaf ? undefined : () => this.below(status, ancestors),
    };
  }

  private below(status: ObjectStatus, above: readonly string[]): RowNode[] {
    const site = this.session.site(this.site);
    const diagnosis = site.diagnosis();
    const ancestors = [...above, refKey(status.ref)];
    // A deadlock is a cycle, which a tree shows once.
    const children = diagnosis
      .children(status.ref)
      .flatMap((ref) => (ancestors.includes(refKey(ref)) ? [] : (diagnosis.status(ref) ?? [])))
      .toSorted((a, b) => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health));
    const healthy = children.filter(({ ref, health }) => health === 'healthy' && this.findings(ref).length === 0);
    const folded = new Set(healthy.length > 1 ? healthy : []);
    const toNode = (child: ObjectStatus): RowNode => this.object(child, ancestors);
    const subject = { ref: status.ref, site: this.site };
    const remedies = this.findings(status.ref).flatMap((finding) => offersIn(this.site, finding));
    const owner = above.length === 0 ? ownerView(site.source.snapshot, status.ref) : undefined;

    return [
      ...(owner ? [ownerNode(owner, this.site)] : []),
      ...stepGroup(status, this.site),
      ...conditionRows(status.conditions, subject, site.now()),
      ...status.finalizers.filter(({ blocked }) => blocked).map((one) => finalizerNode(one, { ...subject, remedies })),
      ...this.guestRows(status.ref, children, ancestors),
      ...paged(
        children.filter((child) => !folded.has(child)),
        toNode,
      ),
      ...this.fold([...folded], () => paged(healthy, toNode)),
    ];
  }

  /** Where a chain goes on from this object inside a guest, which this site's own links know nothing of. */
  private nextInGuest(ref: Ref): Ref[] {
    const next = this.findings(ref).flatMap((finding) =>
      finding.chain.filter((link, at, chain) => link.guest && this.names(finding, chain[at - 1], ref)),
    );
    return [...new Map(next.map((link) => [refKey(link), link])).values()];
  }

  private guestRows(above: Ref, shown: readonly ObjectStatus[], ancestors: readonly string[]): RowNode[] {
    return this.nextInGuest(above).flatMap((link) => {
      const { ref, site } = locate(link, this.site);
      const isInside = site === this.site;
      if (isInside && [...ancestors, ...shown.map((child) => refKey(child.ref))].includes(refKey(ref))) return [];
      const status = this.session.site(site).diagnosis().status(ref);
      if (!status) return [];
      const node = new ObjectRows(this.session, site).object(status, isInside ? ancestors : [refKey(link)]);
      return { ...node, key: refKey(link), description: joined(' · ', !isInside && 'in the guest', node.description) };
    });
  }

  /** Whether a ref of the finding means this site's object. */
  private names(finding: Finding, named: Ref | undefined, ref: Ref): boolean {
    const there = named && locate(named, finding.site);
    return there !== undefined && there.site === this.site && refKey(there.ref) === refKey(ref);
  }

  /** One row for many healthy ones. */
  fold(healthy: readonly { ref: Ref }[], children: () => RowNode[]): RowNode[] {
    if (healthy.length === 0) return [];
    const kinds = [...new Set(healthy.map(({ ref }) => ref.kind))].join(', ');
    const description = joined(' · ', this.isStale() && 'stale', kinds);
    return [{ key: 'healthy', label: `${healthy.length} healthy`, description, icon: this.icon('healthy'), children }];
  }

  private describe(status: ClusterSummary & { note?: string }, tag?: string): Omit<RowNode, 'key' | 'label'> {
    const { ref, health, phase, since, conditions, note } = status;
    const findings = this.findings(ref);
    const remedies = findings.flatMap((finding) => offersIn(this.site, finding));
    const isCause = findings.some((finding) => this.names(finding, finding.cause, ref));
    const state = joined(' ', phase, ageOf(since, this.session.site(this.site).now()));
    const trouble = tag && findings.find(({ severity }) => severity !== 'info')?.title;
    const verdict = health === phase.toLowerCase() ? undefined : health;
    // Only the first few words show. A stuck cluster may well report Available, so its trouble leads.
    const words = !tag
      ? [isCause && 'cause', verdict, state, note ?? badges(conditions)]
      : health === 'progressing' && !trouble
        ? [state, verdict, badges(conditions)]
        : trouble
          ? [trouble, verdict, state, badges(conditions)]
          : [health, badges(conditions), verdict && state];
    return {
      ...about({ ref, site: this.site, remedies }, tag ?? false, findings.length > 0 && 'troubled'),
      // A budget that blocks a drain is itself healthy, and must not look it.
      icon: isCause && !tag && health === 'healthy' ? 'cause' : this.icon(health),
      mark: tag ? conditionMark(health, conditions, this.session.link().state === 'current') : undefined,
      description: joined(' · ', this.isStale() && 'stale', ...words),
      tooltip: joined(
        '\n\n',
        joined(
          '\n',
          refLabel(ref),
          this.site && `in ${siteLabel(this.site)}`,
          joined(' · ', verdict, state),
          badges(conditions),
        ),
        note,
        ...findings.slice(0, 3).map(({ summary }) => summary),
      ),
    };
  }

  private findings(ref: Ref): Finding[] {
    return findingsAbout(this.session.report(), { ref, site: this.site });
  }

  private isStale(): boolean {
    return this.session.link().state === 'stale';
  }

  /** Green is a claim about now, which neither old nor partial data can make. */
  private icon(health: Health): RowIcon {
    if (health !== 'healthy') return health;
    return ({ current: 'healthy', stale: 'stale', loading: 'unknown' } as const)[this.session.link().state];
  }
}
