import { fieldKeeper } from '../redaction/kept-fields';
import type { KindSpec, System } from '../rules/pack';
import { clusterApi } from './cluster-api';
import { curator } from './curator';
import { hive } from './hive';
import { hypershift } from './hypershift';
import { kubernetes } from './kubernetes';
import { ocm } from './ocm';
import { olm } from './olm';
import { openshift } from './openshift';

/** Where two have an answer the earlier wins, so the most particular come first. */
export const SYSTEMS: readonly System[] = [curator, hypershift, clusterApi, openshift, hive, ocm, olm, kubernetes];

export const KINDS: readonly KindSpec[] = SYSTEMS.flatMap((system) => system.kinds);

/** An object as it may leave Refloat. */
export const keepFields = fieldKeeper(SYSTEMS.flatMap((system) => system.keeps ?? []));
