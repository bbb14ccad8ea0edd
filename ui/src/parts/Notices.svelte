<!-- What has gone wrong, or what has just been done. -->
<script lang="ts">
  import { app } from '../state.svelte';
  import { fileName } from '../words';
</script>

{#if app.damaged}
  {const path = $derived(app.damaged)}
  <div class="problem row" role="alert">
    <p class="grow">
      <bdi>{fileName(path)}</bdi> is damaged, but this computer has a backup. Your last few labels may
      not be in it.
    </p>
    <button onclick={() => app.restore(path)}>Open a copy of the backup</button>
    <button class="quiet" onclick={() => (app.damaged = null)}>Dismiss</button>
  </div>
{:else if app.problem && !app.dialog}
  <div class="problem row" role="alert">
    <p class="grow selectable">{app.problem}</p>
    <button class="quiet" onclick={() => (app.problem = null)}>Dismiss</button>
  </div>
{/if}
<div role="status">
  {#if app.notice}
    <div class="notice row">
      <p class="grow selectable">{app.notice.message}</p>
      {#if app.notice.undoable}<button class="quiet" onclick={() => app.step('undo')}>
          Undo
        </button>{/if}
      <button class="quiet" onclick={() => (app.notice = null)}>Dismiss</button>
    </div>
  {/if}
</div>

<style>
  .problem,
  .notice {
    position: fixed;
    padding: 8px 8px 8px 16px;
    border: 1px solid currentcolor;
    border-radius: var(--radius);
    box-shadow: 0 6px 24px rgb(0 0 0 / 18%);
  }

  .problem {
    top: 10px;
    left: 50%;
    transform: translateX(-50%);
    width: min(720px, 90vw);
    background: var(--danger-soft);
    color: var(--danger);
  }

  /* Over the project’s name, where it hides nothing that can be pressed. */
  .notice {
    top: 7px;
    left: 104px;
    gap: 4px;
    width: max-content;
    max-width: calc(100vw - 104px - 466px);
    padding-block: 1px;
    font-size: 13px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
