import type { Planner } from '../../plans/planner';
import type { TeardownRequest } from './request';

export const planTeardown: Planner<TeardownRequest> = async (request, context) => {
  if ('target' in request) return (await import('./managed')).planManaged(request, context);
  if ('demo' in request) return (await import('./demo')).planDemo(request);
  return (await import('./installed')).planInstalled(request.installDir, request, context);
};
