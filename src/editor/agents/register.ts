import { readdir } from 'node:fs/promises';
import * as vscode from 'vscode';
import { messageOf } from '../../model/error';
import { textAt } from '../../model/field';
import { packFolders } from '../packs/folders';
import { listSetting } from '../plans/flow';
import type { Refloat } from '../refloat';
import { limitsSetting, type SourceList } from '../sources/source-list';
import { mcpServers } from './arguments';

const PROVIDER = 'refloat.mcp';

export interface McpServerDefinition {
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface McpProvider {
  onDidChangeMcpServerDefinitions: vscode.Event<void>;
  provideMcpServerDefinitions(): Promise<McpServerDefinition[]>;
}

/** What VS Code has had since 1.101. Refloat also runs on 1.100, whose types it is built with. */
interface McpApi {
  McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version?: string,
  ) => McpServerDefinition;
  lm?: typeof vscode.lm & {
    registerMcpServerDefinitionProvider?(id: string, provider: McpProvider): vscode.Disposable;
  };
}

/** `--pack` refuses a folder that holds none. */
async function foldersWithPacks(): Promise<string[]> {
  const folders = await Promise.all(
    packFolders().map(async (folder) => {
      const names = await readdir(folder, { recursive: true }).catch(() => []);
      return names.some((name) => /^[^.\\/][^\\/]*(?:\.ya?ml|[\\/]pack\.yaml)$/.test(name)) ? [folder] : [];
    }),
  );
  return folders.flat();
}

/** Offers `refloat mcp` to the editor's agents. Gives nothing where the editor has no API for that. */
export function registerAgents(refloat: Refloat, list: SourceList, api: McpApi = vscode): McpProvider | undefined {
  const { McpStdioServerDefinition: Definition, lm } = api;
  if (!Definition || !lm?.registerMcpServerDefinitionProvider) return undefined;
  const changes = new vscode.EventEmitter<void>();
  const provider: McpProvider = {
    onDidChangeMcpServerDefinitions: changes.event,
    async provideMcpServerDefinitions() {
      const packs = await foldersWithPacks();
      const { context } = refloat;
      const opened = list.entries.flatMap((entry) => {
        const source = list.sourceOf(entry);
        return source ? { ...source, request: entry.request } : [];
      });
      const script = context.asAbsolutePath('dist/lib/cli.mjs');
      const readOnly = [...listSetting('readOnlyContexts'), process.env.REFLOAT_READ_ONLY_CONTEXTS ?? []].flat();
      const env = { ELECTRON_RUN_AS_NODE: '1', REFLOAT_READ_ONLY_CONTEXTS: readOnly.join(',') };
      const version = textAt(context.extension.packageJSON, 'version');
      return mcpServers(opened, { packs, limits: limitsSetting() }).map(
        ({ label, args }) => new Definition(label, process.execPath, [script, ...args], env, version),
      );
    },
  };
  try {
    refloat.own(changes, lm.registerMcpServerDefinitionProvider(PROVIDER, provider));
  } catch (error) {
    // A version in which the API is only proposed has the function, and refuses the call.
    refloat.log(`This editor takes no MCP server from an extension: ${messageOf(error)}`);
    return undefined;
  }
  const keys = (): string =>
    refloat.sources
      .map(({ key, followsGuests }) => `${key} ${followsGuests}`)
      .toSorted()
      .join();
  let offered = keys();
  refloat.own(
    refloat.onDidChange(() => {
      if (offered === keys()) return;
      offered = keys();
      changes.fire();
    }),
  );
  return provider;
}
