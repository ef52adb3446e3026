import assert from 'node:assert/strict';
import { startAgent, type Agent } from '../lab/agent';
import { extension, run } from './harness/host';

describe("the editor's MCP server", () => {
  async function withOffered(work: (agent: Agent) => Promise<void>) {
    const [definition] = await (await extension()).agents!.provideMcpServerDefinitions();
    const agent = await startAgent(definition!);
    await work(agent).finally(() => agent.client.close());
  }

  it('reads nothing until the user opens something, and then reads that', async () => {
    await run('refloat.close');
    await withOffered(async (agent) => assert.match(await agent.refusal('diagnose'), /Nothing is open/));
    let changes = 0;
    const listening = (await extension()).agents!.onDidChangeMcpServerDefinitions(() => (changes += 1));
    await run('refloat.openDemo');
    listening.dispose();
    assert.equal(changes, 1);
    await withOffered(async (agent) => assert.equal((await agent.ask('list_clusters')).data.source, 'demo'));
  });
});
