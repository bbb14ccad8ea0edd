<!-- A few names in a row, of which the person ticks some. -->
<script lang="ts">
  import { number } from '../i18n';

  interface Props {
    title: string;
    /** Each may have the number of its rows. */
    names: [name: string, rows?: number][];
    ticked: string[];
    onchange: (ticked: string[]) => unknown;
  }

  const { title, names, ticked, onchange }: Props = $props();
</script>

<div role="group" aria-label={title}>
  <strong>{title}</strong>
  {#each names as [name, rows] (name)}
    <label class="card row pill">
      <input
        type="checkbox"
        value={name}
        bind:checked={
          () => ticked.includes(name),
          (on) => onchange(on ? [...ticked, name] : ticked.filter((own) => own !== name))
        }
      />
      <bdi class="clip" title={name}>{name}</bdi>
      {#if rows}<span class="small figures">{number(rows)}×</span>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    max-height: 100px;
    overflow-y: auto;
  }

  strong {
    margin-right: 6px;
  }
</style>
