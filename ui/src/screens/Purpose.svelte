<!-- Whether a document may have several classes, or the project is a search for one rare class. -->
<script lang="ts">
  interface Props {
    classes: string[];
    several: boolean;
    searching: boolean;
    sought: string | undefined;
    keywords: string;
  }

  let {
    classes,
    several = $bindable(),
    searching = $bindable(),
    sought = $bindable(),
    keywords = $bindable(),
  }: Props = $props();
</script>

<div class="card stack">
  <label class="row">
    <input type="checkbox" disabled={searching} bind:checked={several} />
    <span>
      <strong>A document can have several classes</strong>
      <span class="small">As open survey answers often do.</span>
    </span>
  </label>
  <label class="row">
    <input type="checkbox" disabled={several} bind:checked={searching} />
    <span>
      <strong>I am looking for a few relevant documents</strong>
      <span class="small">As in screening for a review: the likeliest come first.</span>
    </span>
  </label>
  {#if searching}
    <label class="field">
      The class to look for
      <select bind:value={sought}>
        {#each new Set(classes) as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>Words that they are likely to hold <span class="small">optional</span></span>
      <input type="text" name="keywords" dir="auto" bind:value={keywords} />
    </label>
  {/if}
</div>

<style>
  .card {
    padding: 10px 13px 12px;
  }

  .row {
    align-items: start;
    cursor: pointer;
  }

  .row:has(:disabled) {
    color: var(--muted);
    cursor: default;
  }

  .row input {
    margin-top: 2px;
  }

  .row .small {
    display: block;
  }
</style>
