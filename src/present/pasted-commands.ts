// Rules write commands that name no cluster. Here each gets the one that was diagnosed, since whoever pastes it may be
// on any other.
import { delimiter } from 'node:path';
import { guestName, isFollowedGuest } from '../model/guest';
import { groupKindOf, kindKey, type Ref } from '../model/ref';
import type { Finding, NextStep, RemedyOffer, Report } from '../model/report';
import { shellCommand } from '../model/shell';
import type { Session } from '../model/session';

type Opened = Pick<Session, 'origin' | 'request'> & Partial<Pick<Session, 'packs' | 'sites'>> & { isGuest?: boolean };

/** Files name no context. kubectl refuses this one, so the command fails until the user has put theirs in its place. */
export const UNKNOWN_CONTEXT = 'PUT_CONTEXT_HERE';

const UNKNOWN_GUEST_CONTEXT = 'PUT_GUEST_CONTEXT_HERE';

interface Addressing {
  variables?: string;
  flags: string[];
}

function inGuest(opened: Opened, site: string | undefined): Opened {
  if (!site) return opened;
  const { request, packs, sites } = opened;
  const origin = sites?.find(({ id }) => id === site)?.source.origin ?? { type: 'dump', paths: [] };
  return { origin, request, packs, isGuest: true };
}

function forKubectl({ origin, isGuest }: Opened): Addressing {
  if (origin.type === 'cluster' ? origin.guest && !origin.guest.through : isGuest)
    return { flags: ['--context', UNKNOWN_GUEST_CONTEXT] };
  // A Pod's service account is in no kubeconfig, and a job's output is read elsewhere.
  if (origin.type !== 'cluster' || origin.kubeconfig?.length === 0) return { flags: ['--context', UNKNOWN_CONTEXT] };
  const { context, kubeconfig = [] } = origin.guest?.through ?? origin;
  // kubectl's flag takes one file. Only the variable takes a list.
  if (kubeconfig.length > 1)
    return { variables: `KUBECONFIG=${shellCommand(kubeconfig.join(delimiter))} `, flags: ['--context', context] };
  return { flags: [...kubeconfig.flatMap((path) => ['--kubeconfig', path]), '--context', context] };
}

function forRefloat(opened: Opened): Addressing {
  const { origin, request } = opened;
  if (request.type === 'demo') return { flags: ['--demo'] };
  const guest = origin.type === 'cluster' && origin.guest ? ['--in-guest', guestName(origin.guest.access.cluster)] : [];
  if (origin.type === 'cluster' && origin.kubeconfig?.length)
    return { flags: ['--kubeconfig', origin.kubeconfig.join(delimiter), '--context', origin.context, ...guest] };
  // Standard input and pasted text cannot be read again.
  if (request.type === 'dump' && !request.paths.includes('-') && request.text === undefined)
    return { flags: request.paths.flatMap((path) => ['--from', path]) };
  // Beside `--in-guest`, the context is the management cluster's.
  return { flags: [...(guest.length > 0 ? ['--context', UNKNOWN_CONTEXT] : forKubectl(opened).flags), ...guest] };
}

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\|;&])+/g;
/** One program with its arguments, in a pipeline or a list. */
const PROGRAM = new RegExp(`${WORD.source}(?: +${WORD.source})*`, 'g');
const NAMES_ITS_SOURCE = /^--(?:context|from|demo|install-dir)(?:=|$)/;
const READS_NO_CLUSTER = /^(?:journal|lint|leaks)$/;

function addressedProgram(text: string, opened: Opened): string {
  const words: string[] = text.match(WORD) ?? [];
  const [program, verb = ''] = words;
  const isRefloat = program === 'refloat' && !READS_NO_CLUSTER.test(verb);
  if (!isRefloat && program !== 'kubectl' && program !== 'oc') return text;
  // What follows `--` is another program's.
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  if (words.slice(0, end).some((word) => NAMES_ITS_SOURCE.test(word))) return text;
  const { variables = '', flags } = isRefloat ? forRefloat(opened) : forKubectl(opened);
  const packs = (isRefloat ? (opened.packs ?? []) : []).flatMap(({ user }) =>
    user && !user.isAlwaysLoaded ? ['--pack', user.path] : [],
  );
  return variables + words.toSpliced(end, 0, shellCommand(...flags, ...packs)).join(' ');
}

/** Safe to apply twice. */
export function addressedCommand(opened: Opened, command: string): string {
  return command.replace(PROGRAM, (program) => addressedProgram(program, opened));
}

/** A sentence that gives a command ends "with: COMMAND". */
export function sentenceParts(text: string): { words: string; command?: string } {
  const found = /(?<=\bwith: )(?:KUBECONFIG=|kubectl |oc |refloat ).+$/.exec(text);
  return { words: text.slice(0, found?.index), command: found?.[0] };
}

export function addressedSentence(opened: Opened, text: string): string {
  const { words, command = '' } = sentenceParts(text);
  return words + addressedCommand(opened, command);
}

export function addressedSteps(opened: Opened, steps: readonly NextStep[]): NextStep[] {
  return steps.map((step) =>
    step.command ? { ...step, command: addressedCommand(inGuest(opened, step.guest), step.command) } : step,
  );
}

/** As the CLI takes an object. */
export function targetWords(ref: Ref): string[] {
  return [`${kindKey(groupKindOf(ref)).toLowerCase()}/${ref.name}`, ...(ref.namespace ? ['-n', ref.namespace] : [])];
}

/** Previews the remedy. */
export function fixCommand({ id, target, finalizer }: RemedyOffer): string {
  const abandon = finalizer ? ['--finalizer', finalizer, '--abandon'] : [];
  return shellCommand('refloat', 'fix', id, ...targetWords(target), ...abandon);
}

export function remedyCommand(opened: Opened, offer: RemedyOffer): string {
  return addressedCommand(inGuest(opened, offer.target.guest), fixCommand(offer));
}

/** Diagnoses the cluster again, and this time inside it too. */
export function followGuestCommand(cluster: Ref): string {
  return shellCommand('refloat', 'diagnose', ...targetWords(cluster), '--guest');
}

/** A finding that has not changed stays the same object, which is how the editor knows not to draw it again. */
export function reportAddresser(opened: Opened): (report: Report) => Report {
  const known = new WeakMap<Finding, Finding>();
  function addressedFinding(finding: Finding): Finding {
    const addressed = known.get(finding) ?? {
      ...finding,
      remedies: finding.remedies.map((offer) => ({ ...offer, command: remedyCommand(opened, offer) })),
      ...(finding.nextSteps && { nextSteps: addressedSteps(opened, finding.nextSteps) }),
    };
    known.set(finding, addressed);
    return addressed;
  }
  return (report) => ({
    ...report,
    findings: report.findings.map(addressedFinding),
    gaps: report.gaps.map((gap) => ({
      ...gap,
      message: addressedSentence(inGuest(opened, isFollowedGuest(gap.site) ? gap.site : undefined), gap.message),
    })),
  });
}
