import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import pLimit from 'p-limit';
import { version } from '../../package.json';
import type { Session } from '../model/session';
import { DATA_NOTICE, failureOf, resultOf, type Answer } from './answer';
import type { Call, Given, Tool } from './tool';
import { diagnose } from './tools/diagnose';
import { getLog } from './tools/get-log';
import { getObject } from './tools/get-object';
import { listClusters } from './tools/list-clusters';
import { preflight } from './tools/preflight';
import { previewPlan } from './tools/preview-plan';

const TOOLS: readonly Tool[] = [listClusters, diagnose, getObject, getLog, preflight, previewPlan];
const ANNOTATIONS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const INSTRUCTIONS =
  'Refloat says why an OpenShift, HyperShift or Cluster API cluster is stuck. Start with diagnose. ' +
  'It reads only the cluster or the dump that the user gave it, and changes nothing: a person applies a plan. ' +
  `The verdict "unknown" is not healthy. Each answer is JSON. ${DATA_NOTICE}`;

export interface Service {
  /** The SDK may make several for one client, while the two agree on a protocol. They share the session. */
  createServer(): McpServer;
  close(): void;
}

/** Opens the session at the first question, and keeps it. If that fails, the next question tries again. */
export function mcpService(given: Given): Service {
  const reports: Call['reports'] = new Map();
  // A session holds one target's needs at a time, so questions take turns.
  const inTurn = pLimit(1);
  let session: Session | undefined;
  let isClosed = false;

  async function answer(tool: Tool, input: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    session ??= await given.open();
    if (isClosed) session.close();
    return tool.answer(input, { session, given, reports, signal });
  }

  return {
    createServer() {
      const server = new McpServer({ name: 'refloat', version }, { instructions: INSTRUCTIONS });
      for (const tool of TOOLS) {
        const { name, title, description, input: inputSchema } = tool;
        server.registerTool(name, { title, description, inputSchema, annotations: ANNOTATIONS }, (input, { mcpReq }) =>
          inTurn(answer, tool, input, mcpReq.signal).then(resultOf, failureOf),
        );
      }
      return server;
    },
    close() {
      isClosed = true;
      session?.close();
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
