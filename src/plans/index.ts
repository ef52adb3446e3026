export { applyPlan, type Confirmation } from './apply';
export { awsProfileNames } from './aws-access';
export { pastRun, pastRuns, pastRunText, type RunSummary } from './journal/history';
export type { PlanOptions } from './planner';
export { preparePlan, type PreparedPlan } from './prepare';
export type { FixRequest, PlanRequest, ReconcileRequest } from './request';
export { isClean } from './result';
export { planText } from '../present/plan-text';
export { resolvePlanTarget } from './target';
