<!-- The document to label, or why there is none. -->
<script lang="ts">
  import type { ProjectView, Why } from '../../api';
  import { app } from '../../state.svelte';
  import { count, number } from '../../words';

  const { project }: { project: ProjectView } = $props();
  const { document } = $derived(project);

  const reasons: Record<Why, string> = $derived({
    start: 'Getting to know your texts',
    strategy:
      project.method.strategy === 'random'
        ? 'Picked at random'
        : project.find === null
          ? 'The machine is unsure of this one'
          : 'The likeliest of those left',
    check: 'Random check, to measure quality',
    final: 'Final check: a random row',
    revisit: 'Another look',
  });
  const row = $derived(document?.row);
  let reader = $state<HTMLElement>();

  // A new document starts at its top, and can be scrolled by keyboard unless a field has the keys.
  $effect(() => {
    void row;
    reader?.scrollTo(0, 0);
    if (!(window.document.activeElement instanceof HTMLInputElement)) reader?.focus();
  });
</script>

<article class="card" data-row={row}>
  {#if document}
    <header class="row small">
      <span class={['why', { check: ['check', 'final'].includes(document.why) }]}>
        {reasons[document.why]}
      </span>
      <span class="grow"></span>
      <span class="figures">
        Row {number(document.row)}{document.copies > 1
          ? ` and ${count(document.copies - 1, 'identical row')}`
          : ''}
      </span>
    </header>
    <div class="reader" tabindex="-1" bind:this={reader} aria-live="polite">
      <p class={['text selectable', { long: document.text.length > 600 }]} dir="auto">
        {document.text}
      </p>
      {#if document.cut}
        <p class="small">The rest is too long to show. The machine reads it all.</p>
      {/if}
    </div>
  {:else if project.quality.type === 'checked'}
    <div class="empty stack">
      <h1>The final check is complete</h1>
      <p class="muted">
        If you label more, the model will change and this check will be out of date.
      </p>
      <div class="row">
        {#if !project.finished}
          <button onclick={() => app.change({ type: 'endCheck' })}>Label more</button>
        {/if}
        <button class="primary" onclick={() => (app.screen = { name: 'quality' })}>
          See the result
        </button>
      </div>
    </div>
  {:else if project.finished}
    <div class="empty stack">
      {#if project.parked > 0}
        <h1>Only the ones you put aside are left</h1>
        <p class="muted">
          Decide them now, or export {project.find === null
            ? 'and let the machine label them'
            : 'them as not screened'}.
        </p>
      {:else}
        <h1>Every document is labelled</h1>
        <p class="muted">There is nothing left to ask you about.</p>
      {/if}
      <div class="row">
        {#if project.parked > 0}
          <button onclick={() => app.change({ type: 'revisit' })}>
            Decide {number(project.parked)} now
          </button>
        {/if}
        <button class="primary" onclick={() => (app.screen = { name: 'export' })}>
          Go to Export
        </button>
      </div>
    </div>
  {:else}
    <p class="empty muted">{project.failure ?? 'Choosing the next documents…'}</p>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    padding: 16px 28px 0;
  }

  .why {
    padding: 3px 10px;
    border-radius: 12px;
    background: var(--sunken);
  }

  .check {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .reader {
    flex: 1;
    margin: 14px 0;
    padding: 0 28px;
    overflow-y: auto;
    outline: none;
  }

  .text {
    font-size: 20px;
    line-height: 1.6;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    /* Each paragraph takes its own direction. */
    unicode-bidi: plaintext;
  }

  .long {
    font-size: 16.5px;
  }

  .empty {
    align-items: center;
    margin: auto;
    padding: 28px;
    text-align: center;
  }

  .empty button {
    min-height: 38px;
    margin-top: 8px;
  }
</style>
