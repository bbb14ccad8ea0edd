<!-- A button for each of up to ten classes, with its key. -->
<script lang="ts">
  import { classKey } from '../../words';

  interface Props {
    names: string[];
    disabled: boolean;
    onchoose: (index: number) => void;
  }

  const { names, disabled, onchoose }: Props = $props();
  const columns = $derived([2, 4].includes(names.length) ? 2 : 3);
</script>

<div
  role="group"
  aria-label="Classes"
  style:grid-template-columns="repeat({columns}, minmax(0, 1fr))"
>
  {#each names as name, index (name)}
    <button
      {disabled}
      title={name}
      aria-keyshortcuts={classKey(index)}
      onclick={() => onchoose(index)}
    >
      <kbd>{classKey(index)}</kbd><bdi class="two-lines">{name}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 8px;
  }

  button {
    justify-content: flex-start;
    gap: 12px;
    min-height: 48px;
    border-radius: var(--radius);
    font-size: 15px;
  }

  button:hover:enabled {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  kbd {
    min-width: 26px;
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 13px;
    line-height: 24px;
  }
</style>
