import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { ROOT, scratchDir } from './process';

export type Agent = Awaited<ReturnType<typeof startAgent>>;

/** The SDK's own client, on a server in a process of its own. */
export async function startAgent(server: { command: string; args: string[]; env?: Record<string, string> }) {
  const client = new Client({ name: 'test', version: '1' });
  const env = {
    HOME: scratchDir('home'),
    REFLOAT_STATE_DIR: scratchDir('state'),
    AWS_EC2_METADATA_DISABLED: 'true',
    ...server.env,
  };
  await client.connect(new StdioClientTransport({ command: server.command, args: server.args, env }));

  async function call(name: string, input: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { isError, text: content.map((part) => (part.type === 'text' ? part.text : '')).join('') };
  }
  return {
    client,
    call,
    async ask(name: string, input?: Record<string, unknown>) {
      const { isError, text } = await call(name, input);
      assert.ok(!isError, `${name} ${JSON.stringify(input)}: ${text}`);
      assert.ok(text.length < 8000, `${name} gave ${text.length} characters`);
      return JSON.parse(text);
    },
    async refusal(name: string, input?: Record<string, unknown>) {
      const { isError, text } = await call(name, input);
      assert.ok(isError, text);
      return text;
    },
  };
}

export function agentOn(flags: string[], env?: Record<string, string>) {
  return startAgent({ command: process.execPath, args: [join(ROOT, 'dist', 'cli.js'), 'mcp', ...flags], env });
}

/** The data of every page. */
export async function allPages(agent: Agent, name: string, input: Record<string, unknown> = {}) {
  const pages = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const { data, more = '' }: any = await agent.ask(name, { ...input, offset });
    pages.push(data);
    const next = /next page\D+(\d+)/.exec(more);
    offset = next ? Number(next[1]) : undefined;
  }
  return pages;
}
