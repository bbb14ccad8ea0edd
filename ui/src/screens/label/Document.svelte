<!-- The document to label, or why there is none. -->
<script lang="ts">
  import type { ProjectView, Why } from '../../api';
  import Reader from '../../parts/Reader.svelte';
  import Tags from '../../parts/Tags.svelte';
  import { app } from '../../state.svelte';
  import { isolated, number, rowName } from '../../words';
  import Extras from './Extras.svelte';

  const { project }: { project: ProjectView } = $props();
  const { document } = $derived(project);

  const newer = $derived(
    (document?.earlier?.[1] ?? []).map((at) => `“${isolated(project.classes[at]?.name ?? '')}”`),
  );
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
    again: `Might this be ${newer.join(' or ')}?`,
    revisit:
      project.revisiting > 0 ? `Another look: ${number(project.revisiting)} to go` : 'Another look',
  });
  const row = $derived(document?.row);
  let reader = $state<HTMLElement>();

  // A new document starts at its top, and can be scrolled by keyboard unless a field has the keys.
  $effect(() => {
    void row;
    reader?.scrollTo(0, 0);
    takeKeys();
  });

  /** The class finder holds the keyboard, and has no use for these keys. */
  function onkeydown({ key, target }: KeyboardEvent): void {
    const pages = { PageDown: 1, PageUp: -1 }[key];
    if (pages && reader && (target as Element).role === 'combobox') {
      reader.scrollBy(0, 0.85 * pages * reader.clientHeight);
    }
  }

  function takeKeys(): void {
    const finder = window.document.querySelector<HTMLElement>('[role="combobox"]');
    (finder ?? reader)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<article class="card" data-row={row}>
  {#if document}
    <header class="row small">
      {#if !project.blind}
        <span class={['why clip', { check: ['check', 'final', 'again'].includes(document.why) }]}>
          {reasons[document.why]}
        </span>
      {/if}
      {#if document.earlier}
        <span class="clip">
          It was <Tags classes={project.classes} label={document.earlier[0]} />
        </span>
      {/if}
      {#if project.revisiting > 0}
        <button class="link" onclick={() => app.change({ type: 'revisit', pile: null })}>
          Stop
        </button>
      {/if}
      <span class="grow"></span>
      <span class="figures place">{rowName(document)}</span>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="reader" tabindex="0" bind:this={reader} aria-live="polite">
      <Reader row={document} words={project.highlight} />
    </div>
    {#key row}<Extras {project} shown={document} onleave={takeKeys} />{/key}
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
        <p class="muted">
          {project.blind === null
            ? 'There is nothing left to ask you about.'
            : 'Thank you. Send this file back to your colleague.'}
        </p>
      {/if}
      <div class="row">
        {#if project.parked > 0}
          <button onclick={() => app.change({ type: 'revisit', pile: 'parked' })}>
            Decide {number(project.parked)} now
          </button>
        {/if}
        {#if !project.blind}<button
            class="primary"
            onclick={() => (app.screen = { name: 'export' })}
          >
            Go to Export
          </button>{/if}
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
    flex: none;
    height: 40px;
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
    margin: 14px 0 6px;
    padding: 0 28px;
    overflow-y: auto;
    outline: none;
  }

  .place {
    flex: none;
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
