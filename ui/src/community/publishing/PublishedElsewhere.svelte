<!-- What the account has published that this library lacks: from another device, or since deleted. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { refreshPublications } from '../../bridge/community';
  import type { Publication } from '../../bridge/types/Publication';
  import Button from '../../shell/Button.svelte';
  import { counted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import Menu from '../../shell/Menu.svelte';
  import { account } from '../account/account.svelte';
  import { Attempt } from '../attempt.svelte';
  import AttemptView from '../AttemptView.svelte';
  import { showRun, showStandings } from '../places';
  import { keep, playable } from '../scenarios/playable.svelte';
  import { unpublishAction } from './actions';
  import { publishing } from './publishing.svelte';

  const { kind }: { kind: 'scenario' | 'run' } = $props();
  const attempt = new Attempt();
  const missing = $derived(publishing.all.filter(({ work, item }) => work.kind === kind && !item));

  function actions({ uri, cid, work }: Publication): Action[] {
    if (work.kind === 'run') return [{ label: 'Open', icon: Play, run: () => showRun(work.id) }];
    const scenario = { uri, cid, name: work.name, ...work.setup };
    return [
      { label: 'Play', icon: Play, run: () => (playable.chosen = scenario) },
      { label: 'Standings', icon: Trophy, run: () => showStandings({ scenario: uri }) },
      { label: 'Keep a copy', icon: Copy, run: () => keep(scenario) },
    ];
  }

  const check = (): Promise<void> => refreshPublications().then(() => publishing.reload());
</script>

{#if account.view.profile}
  <form class="stack" onsubmit={attempt.submit(check)}>
    <div class="row spread">
      <h2 class="caption">Published, but not on this device: {missing.length || 'none'}</h2>
      <Button label="Check my account" type="submit" look="quiet" />
    </div>
    <AttemptView {attempt} doing="Reading your account" />
    {#each missing as publication (publication.uri)}
      {const { work } = $derived(publication)}
      {const name = $derived(work.kind === 'run' ? counted(work.score, 'point') : work.name)}
      {const [main, ...others] = $derived(actions(publication))}
      <div class="card row">
        <bdi class="selectable">{name}</bdi>
        {#if main}<Button label={main.label} icon={main.icon} onclick={main.run} />{/if}
        <Menu label="More for {name}" actions={[...others, unpublishAction(publication)]} />
      </div>
    {/each}
  </form>
{/if}

<style>
  form {
    margin-top: var(--space-4);
  }

  .card {
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
  }

  bdi {
    flex: 1;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
