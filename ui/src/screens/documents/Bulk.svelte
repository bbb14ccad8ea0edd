<!-- Labelling a selection at once. -->
<script lang="ts">
  import { ask } from '../../api';
  import type { ProjectView, ReplyOf, RowSelection } from '../../api';
  import Chooser from '../../parts/Chooser.svelte';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';
  import { size } from './selection';

  interface Props {
    project: ProjectView;
    selection: RowSelection;
    ondone: () => void;
  }

  const { project, selection, ondone }: Props = $props();

  let counts = $state.raw<ReplyOf<'selected'> | null>(null);
  let replace = $state(false);
  let asked = 0;

  const labels = $derived(`${project.labelled} ${project.bulk}`);
  const reach = $derived(counts ? counts.unread + (replace ? counts.read : 0) : 0);

  $effect(() => {
    const [request, turn] = [{ type: 'selected', selection } as const, ++asked];
    void labels;
    void app.quietly(async () => {
      const reply = await ask(request, 'selected');
      if (turn === asked) counts = reply;
    });
  });

  async function sweep(label: number[] | null): Promise<void> {
    const done = `${label ? 'Labelled' : 'Cleared'} ${count(reach, 'text')}.`;
    if (app.saving || !(await app.log({ type: 'sweep', selection, label, replace }))) return;
    app.say(done, true);
    ondone();
  }
</script>

<h2 class="figures">{count(size(selection.stretches), 'row')} selected</h2>
<p class="muted">
  A label given here is exported as “bulk”. Since you need not have read each row,
  {project.find === null
    ? 'it is checked like the machine’s'
    : 'the search still counts them as unread'}.
</p>
{#if counts?.read}
  <label class="row">
    <input type="checkbox" bind:checked={replace} />
    Also change the {number(counts.read)} that {counts.read === 1 ? 'has' : 'have'} a label of yours or
    from a file
  </label>
{/if}
{#if counts?.checks}
  <p class="small">
    {count(counts.checks, 'check keeps its', 'checks keep their')} label. Correct those one at a time.
  </p>
{/if}
<span class="grow"></span>
{#if ['checked', 'checking'].includes(project.quality.type)}
  <p class="caution">This ends your final check.</p>
{/if}
<div class="row">
  <h2 class="grow" data-reach={reach}>Label {count(reach, 'text')} as</h2>
  <button class="link" disabled={reach === 0} onclick={() => sweep(null)}>
    Clear their labels
  </button>
</div>
<Chooser {project} subject={reach > 0 ? selection.list : null} compact onchoose={sweep} />
