import { describeDaily, type Daily, type Day } from '../bridge/generated/cohesion';
import { toasts } from '../shell/toasts.svelte';

/** What Rust says of a daily challenge, for a component. Each answer stays until the next comes. */
export function followDay(wanted: () => Daily | undefined): () => Day | undefined {
  const daily = $derived(wanted());
  let day = $state.raw<Day>();
  $effect(() => {
    let isWanted = true;
    if (daily) describeDaily(daily).then((told) => isWanted && (day = told), toasts.problem);
    return () => (isWanted = false);
  });
  return () => (daily ? day : undefined);
}
