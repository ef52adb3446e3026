import * as vscode from 'vscode';
import type { PlanAim, PlanOrder } from '../engine/plans';
import type { Subject } from '../../present/subject';
import type { RemedySummary } from '../../model/remedy';
import { REMEDY_LIST } from '../../packs/generated/remedy-list';
import type { Refloat } from '../refloat';
import type { SourceList } from '../sources/source-list';
import { withKept, withOptIns, withProfiles, withSwitch, withVouchedAccounts } from './amendments';
import { PlanDocuments, type OpenPlan } from './documents';
import { PlanFlow } from './flow';
import { registerFollow } from './follow';
import { registerHandOver } from './hand-over';
import { findLeaks } from './leaks';
import { registerPastRuns } from './past-runs';
import { registerPreflight } from './preflight';
import { remedyCommandId } from './remedy-commands';
import { chooseRemedy, fixAim, subjectOrCluster } from './targets';
import { teardownAim, type TeardownOrigin } from './teardown';

type Amendment = (plan: OpenPlan, flag?: string) => PlanOrder | undefined | Promise<PlanOrder | undefined>;

const AMENDMENTS: Readonly<Record<string, Amendment>> = {
  'refloat.plan.again': ({ order }) => order,
  'refloat.plan.keep': withKept,
  'refloat.plan.optIn': withOptIns,
  'refloat.plan.vouch': withVouchedAccounts,
  'refloat.plan.rerun': withSwitch,
};

export function registerPlans(refloat: Refloat, list: SourceList): void {
  const documents = new PlanDocuments(refloat);
  const flow = new PlanFlow(refloat, documents);
  const start = async (aim: PlanAim | undefined): Promise<void> => aim && flow.start(aim);
  const planAt = (uri?: vscode.Uri): OpenPlan | undefined =>
    documents.get(uri ?? vscode.window.activeTextEditor?.document.uri);

  const fix = async (remedy: RemedySummary | undefined, subject?: Subject): Promise<void> =>
    start(remedy && (await fixAim(refloat, remedy, subject)));
  for (const remedy of REMEDY_LIST)
    refloat.command(remedyCommandId(remedy.id), (subject?: Subject) => fix(remedy, subject));
  refloat.command('refloat.fix', async (subject?: Subject) => fix(await chooseRemedy(subject), subject));
  refloat.command('refloat.reconcile', async (subject?: Subject) => {
    const cluster = await subjectOrCluster(refloat, subject);
    await start(
      cluster && { source: cluster.source, request: { type: 'reconcile', target: cluster.ref, site: cluster.site } },
    );
  });
  refloat.command('refloat.teardown', async (from?: TeardownOrigin) => start(await teardownAim(refloat, from)));
  refloat.command('refloat.findLeaks', () => findLeaks(refloat, list, documents));
  registerPastRuns(refloat, list, documents, flow);
  registerPreflight(refloat, documents);
  registerFollow(refloat, documents);
  registerHandOver(refloat, documents);

  refloat.command('refloat.plan.apply', async (uri?: vscode.Uri) => {
    const plan = planAt(uri);
    if (plan) await flow.confirmAndApply(plan);
  });
  const profiles: Amendment = (plan) => withProfiles(refloat, plan);
  for (const [command, amend] of Object.entries({ ...AMENDMENTS, 'refloat.plan.profiles': profiles })) {
    refloat.command(command, async (uri?: vscode.Uri, flag?: string) => {
      const plan = planAt(uri);
      const order = plan && (await amend(plan, flag));
      if (order && !plan.progress) await flow.planAgain(plan, order);
    });
  }
}
