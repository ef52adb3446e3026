// A user's pack can change a finding's cause and code, and remedies follow from those. So that it can never bring
// about a write, an offer stands only if the built-in packs alone make it too.
import { createDiagnoser, type Diagnoser } from '../../diagnosis/diagnoser';
import type { BareDiagnosis } from '../../model/diagnosis';
import { refKey } from '../../model/ref';
import type { BareFinding, RemedyOffer } from '../../model/report';
import { PACKS } from '../../packs';
import type { Pack } from '../../rules/pack';

const keyOf = ({ id, target, finalizer }: RemedyOffer): string => `${id} ${refKey(target)} ${finalizer}`;

function withOffersOf(diagnoseBuiltIn: () => BareDiagnosis, diagnosis: BareDiagnosis): BareDiagnosis {
  const needs = [...diagnosis.needs];
  let builtIn: BareDiagnosis | undefined;
  let reported: Set<string> | undefined;

  function stands(offer: RemedyOffer): boolean {
    if (!builtIn) for (const need of (builtIn = diagnoseBuiltIn()).needs) needs.push(need);
    reported ??= new Set(builtIn.report.findings.flatMap(({ remedies }) => remedies.map(keyOf)));
    if (reported.has(keyOf(offer))) return true;
    // The built-in packs start no search from a kind that they do not know.
    const answer = builtIn.answer(offer.target);
    for (const need of answer?.needs ?? []) needs.push(need);
    return answer?.finding?.remedies.some((other) => keyOf(other) === keyOf(offer)) ?? false;
  }

  function checked(finding: BareFinding): BareFinding {
    const remedies = finding.remedies.filter(stands);
    return remedies.length === finding.remedies.length ? finding : { ...finding, remedies };
  }

  return {
    ...diagnosis,
    report: { ...diagnosis.report, findings: diagnosis.report.findings.map(checked) },
    needs,
    follow(trails, site) {
      const { answers, needs: own } = diagnosis.follow(trails, site);
      const plain = diagnoseBuiltIn().follow(trails, site);
      for (const [key, answer] of answers) {
        const other = plain.answers.get(key);
        const offered = new Set(other?.state === 'read' ? other.fault?.remedies?.map(keyOf) : []);
        if (answer.state === 'read' && answer.fault)
          answer.fault.remedies = answer.fault.remedies?.filter((offer) => offered.has(keyOf(offer)));
      }
      return { answers, needs: [...own, ...plain.needs] };
    },
    preflight(ref, operation) {
      const found = diagnosis.preflight(ref, operation);
      const own = diagnoseBuiltIn().preflight(ref, operation);
      const offered = new Set(own?.findings.flatMap(({ remedies }) => remedies.map(keyOf)));
      const findings = (found?.findings ?? []).map((finding) => ({
        ...finding,
        remedies: finding.remedies.filter((offer) => offered.has(keyOf(offer))),
      }));
      return found && { ...found, findings, needs: [...found.needs, ...(own?.needs ?? [])] };
    },
    answer(ref) {
      const answer = diagnosis.answer(ref);
      return answer?.finding ? { ...answer, finding: checked(answer.finding) } : answer;
    },
  };
}

export function diagnoserFor(packs: readonly Pack[]): Diagnoser {
  const diagnose = createDiagnoser(packs);
  if (!packs.some(({ user }) => user)) return diagnose;
  const diagnoseBuiltIn = createDiagnoser(PACKS);
  return (...asked) => withOffersOf(() => diagnoseBuiltIn(...asked), diagnose(...asked));
}
