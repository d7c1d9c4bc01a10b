<!-- What is published or posted that this library lacks: from another device, or since deleted. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { refreshPublications, type Publication } from '../../bridge/generated/community';
  import ItemRow from '../../library/ItemRow.svelte';
  import Button from '../../shell/Button.svelte';
  import { counted, quoted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import { toasts } from '../../shell/toasts.svelte';
  import { account } from '../account/account.svelte';
  import { Attempt } from '../attempt.svelte';
  import AttemptView from '../AttemptView.svelte';
  import { showRun, showStandings } from '../places';
  import { keep, playable } from '../scenarios/playable.svelte';
  import { unpublishAction, withdrawAction } from './actions';
  import { publishing } from './publishing.svelte';

  const { kind }: { kind: 'scenario' | 'run' } = $props();
  const attempt = new Attempt();
  const missing = $derived(publishing.all.filter(({ work, item }) => work.kind === kind && !item));
  const posts = $derived(kind === 'run' ? publishing.guestRuns.filter(({ item }) => !item) : []);

  function actions({ uri, cid, work }: Publication): Action[] {
    if (work.kind === 'run') return [{ label: 'Open', icon: Play, run: () => showRun(work.id) }];
    const scenario = { uri, cid, name: work.name, ...work.setup };
    return [
      { label: 'Play', icon: Play, run: () => (playable.chosen = scenario) },
      { label: 'Standings', icon: Trophy, run: () => showStandings({ scenario: uri }) },
      { label: 'Keep a copy', icon: Copy, run: () => keep(scenario) },
    ];
  }

  async function check(): Promise<void> {
    await refreshPublications();
    await publishing.reload();
    publishing.announce();
    if (missing.length === 0)
      toasts.say(`Every ${kind} that you have published is on this device.`);
  }
</script>

{#if posts.length > 0}
  <section class="stack">
    <h2>Posted as a guest, but not on this device</h2>
    <ul class="card">
      {#each posts as post (post.id)}
        <ItemRow name={counted(post.score, 'point')} actions={[withdrawAction(post)]}>
          as {quoted(post.name)} on {post.server}
        </ItemRow>
      {/each}
    </ul>
  </section>
{/if}
{#if account.view.profile}
  <form class="stack" onsubmit={attempt.submit(check)}>
    {#if missing.length > 0}
      <h2>Published, but not on this device</h2>
      <ul class="card">
        {#each missing as publication (publication.uri)}
          {const { work } = $derived(publication)}
          <ItemRow
            name={work.kind === 'run' ? counted(work.score, 'point') : work.name}
            actions={[...actions(publication), unpublishAction(publication)]}
          />
        {/each}
      </ul>
    {/if}
    <div class="row spread">
      <p class="hint">Published from another device?</p>
      <Button label="Check my account" type="submit" />
    </div>
    <AttemptView {attempt} doing="Reading your account" />
  </form>
{/if}

<style>
  form,
  section {
    margin-top: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
