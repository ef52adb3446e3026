import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import pLimit from 'p-limit';
import * as z from 'zod';
import { version } from '../../package.json';
import { numberAt, textAt } from '../model/field';
import { DATA_NOTICE, failureOf, resultOf, type Answer } from './answer';
import { contextsAnswer, onlyAnswer } from './contexts';
import { KeptSession } from './kept-session';
import type { Given, Tool } from './tool';
import { diagnose } from './tools/diagnose';
import { getLog } from './tools/get-log';
import { getObject } from './tools/get-object';
import { listClusters } from './tools/list-clusters';
import { preflight } from './tools/preflight';
import { previewPlan } from './tools/preview-plan';

const TOOLS: readonly Tool[] = [listClusters, diagnose, getObject, getLog, preflight, previewPlan];
const OPENED_AT_ONCE = 8;
const ANNOTATIONS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const INSTRUCTIONS =
  'Refloat says why an OpenShift, HyperShift or Cluster API cluster is stuck. Start with diagnose. ' +
  'It reads only the clusters or the dump that the user gave it, and changes nothing: a person applies a plan. ' +
  `The verdict "unknown" is not healthy. Each answer is JSON. ${DATA_NOTICE}`;

interface Service {
  /** The SDK may make several for one client, while the two agree on a protocol. They share the session. */
  createServer(): McpServer;
  close(): void;
}

function mcpService(given: Given): Service {
  const { contexts } = given;
  const limited = pLimit(OPENED_AT_ONCE);
  const bounded: Given = { ...given, open: (context) => limited(() => given.open(context)) };
  const all = (contexts ?? [undefined]).map((context) => new KeptSession(bounded, context));
  const choice = contexts && { context: z.enum(contexts).optional().describe('Without it, all are asked.') };

  function answer(tool: Tool, { context, ...input }: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    const ask = (kept: KeptSession): Promise<Answer> => kept.ask(tool, input, signal);
    const meant = all.find((kept) => kept.context === context);
    if (meant) return ask(meant);
    const hasSubject = tool === getLog || ['target', 'finding', 'namespace'].some((name) => textAt(input, name));
    return hasSubject ? onlyAnswer(all, ask) : contextsAnswer(all, numberAt(input, 'offset') ?? 0);
  }

  return {
    createServer() {
      const server = new McpServer({ name: 'refloat', version }, { instructions: INSTRUCTIONS });
      for (const tool of TOOLS) {
        const { name, title, description } = tool;
        const inputSchema: z.ZodObject = choice ? tool.input.extend(choice) : tool.input;
        server.registerTool(name, { title, description, inputSchema, annotations: ANNOTATIONS }, (input, { mcpReq }) =>
          answer(tool, input, mcpReq.signal).then(resultOf, failureOf),
        );
      }
      return server;
    },
    close() {
      for (const kept of all) kept.close();
    },
  };
}

/** Resolves once the client has gone. */
export async function serveOnStdio(given: Given, onError: (error: Error) => void): Promise<void> {
  const service = mcpService(given);
  const gone = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  const handle = serveStdio(() => service.createServer(), { onerror: onError });
  await gone;
  service.close();
  await handle.close();
}
