import { captureService } from './capture';
import { configService } from './config';
import { documentService } from './documents';
import type { Engine } from './engine';
import { followService } from './follow';
import { manifestService } from './manifests';
import { packsService } from './packs';
import { plansService } from './plans';
import { preflightService } from './preflight';
import type { Remote } from './protocol';
import { sourceService } from './source';
import { treeService } from './tree';
import { whyService } from './why';

/** A service is an object of methods `(input, call) => result`, all plain data, made once from the `Engine`. */
export const SERVICES = {
  source: sourceService,
  capture: captureService,
  config: configService,
  tree: treeService,
  documents: documentService,
  manifests: manifestService,
  packs: packsService,
  why: whyService,
  plans: plansService,
  follow: followService,
  preflight: preflightService,
} satisfies Record<string, (engine: Engine) => object>;

export type EngineApi = { readonly [Name in keyof typeof SERVICES]: Remote<ReturnType<(typeof SERVICES)[Name]>> };
