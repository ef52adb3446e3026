import type { Step } from '../../model/plan';

/**
 * Each step after those that it names, otherwise as given. A named step that the plan lacks is already done.
 * Steps in a cycle, and those behind one, are `tangled`.
 */
export function inDependencyOrder(steps: readonly Step[]): { ordered: Step[]; tangled: Step[] } {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const placeable = new Map<string, boolean>();
  const ordered: Step[] = [];
  const place = (id: string): boolean => {
    const step = byId.get(id);
    const known = placeable.get(id);
    if (!step || known !== undefined) return known ?? true;
    placeable.set(id, false);
    if (![...step.after, ...(step.follows ?? [])].every(place)) return false;
    placeable.set(id, true);
    ordered.push(step);
    return true;
  };
  const tangled = steps.filter((step) => !place(step.id));
  return { ordered, tangled };
}
