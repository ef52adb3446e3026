import { SCENARIOS } from './scenarios';
import { ANY_SYSTEM } from './scenarios/dependencies';
import { assertAnswer, diagnose, diagnoseByNeeds } from './world';

for (const [failure, scenarios] of Object.entries(SCENARIOS))
  describe(`diagnosis of ${failure}`, () => {
    for (const scenario of scenarios) {
      const verdict = scenario.causes ? 'names the cause' : 'raises no alarm';
      it(`${verdict} when ${scenario.name}`, () => assertAnswer(diagnose(scenario.world).report, scenario));
      it(`${verdict} when ${scenario.name}, reading only what it asks for`, () =>
        assertAnswer(diagnoseByNeeds(scenario.world).diagnosis.report, scenario));
    }
  });

// No server is asked for these kinds unless something leads to them.
describe('diagnosis of parents, references and subscriptions in a dump', () => {
  for (const scenario of ANY_SYSTEM)
    it(`names the cause when ${scenario.name}`, () => assertAnswer(diagnose(scenario.world).report, scenario));
});
