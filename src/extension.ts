import type { ExtensionContext } from 'vscode';
import { registerAgents, type McpProvider } from './editor/agents/register';
import { registerLogDocuments } from './editor/documents/log-documents';
import { registerObjectDocuments } from './editor/documents/object-documents';
import { registerPacks } from './editor/packs';
import { registerPlans } from './editor/plans/commands';
import { Refloat } from './editor/refloat';
import { registerSidebar, type Sidebar } from './editor/sidebar/sidebar';
import { registerStatusBar } from './editor/sidebar/status-bar';
import { registerSources } from './editor/sources/commands';
import { registerSaveDump } from './editor/sources/save-dump';
import type { SourceList } from './editor/sources/source-list';
import { registerWhy } from './editor/why/commands';
import { registerManifests } from './editor/yaml';

/** For the tests that run inside the editor. */
export interface ExtensionApi {
  refloat: Refloat;
  sources: SourceList;
  sidebar: Sidebar;
  agents?: McpProvider;
}

export function activate(context: ExtensionContext): ExtensionApi {
  const refloat = new Refloat(context);
  const sources = registerSources(refloat);
  const sidebar = registerSidebar(refloat, sources);
  registerPacks(refloat, () => sources.connect(sources.wanted.filter((entry) => sources.sourceOf(entry))));
  registerStatusBar(refloat, sources);
  registerSaveDump(refloat, sources);
  registerObjectDocuments(refloat);
  registerLogDocuments(refloat);
  registerManifests(refloat);
  registerWhy(refloat, sources);
  registerPlans(refloat, sources);
  return { refloat, sources, sidebar, agents: registerAgents(refloat, sources) };
}
