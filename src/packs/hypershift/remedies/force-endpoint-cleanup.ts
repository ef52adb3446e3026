import { deletingSince } from '../../../model/object';
import type { Remedy } from '../../../rules/remedies/remedy';
import { AWS_ENDPOINT_SERVICE } from '../kinds';
import { planEndpointCleanup, TITLE } from './endpoint-cleanup';
import { surveyEndpoints } from './endpoint-survey';
import { cleanupsIn, endpointNeeds } from './private-link';

export const forceEndpointCleanup: Remedy = {
  id: 'force-endpoint-cleanup',
  title: TITLE,
  summary: 'delete what holds a deleting AWSEndpointService, then release its finalizers',
  targets: [AWS_ENDPOINT_SERVICE],
  unasked: 'take-over',
  needs: endpointNeeds,
  async plan(context, input) {
    const survey = await surveyEndpoints(cleanupsIn(context), input);
    // Another run may have deleted something during the survey. It noted first where it saw it.
    const sightings = [...context.past.sightings, ...(await input.recall()).sightings];
    return planEndpointCleanup({ ...context, past: { ...context.past, sightings } }, survey);
  },
  isUnfinished(context) {
    const cluster = context.snapshot.resolve(context.target);
    const isGoing = !cluster || deletingSince(cluster) !== undefined;
    return isGoing && cleanupsIn(context).some(({ service }) => !service);
  },
};
