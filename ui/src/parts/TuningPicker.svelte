<!-- Whether the model itself learns from the labels: one tick, with what it costs here. -->
<script lang="ts">
  import type { Choices, Method } from '../api';
  import { courseOf, fromRecipe, lessonCost, networkOf } from '../method';

  let { choices, method = $bindable() }: { choices: Choices; method: Method } = $props();

  const isNetwork = $derived(!!networkOf(choices, method.classifier));
  const course = $derived.by(() => {
    const wanted = isNetwork ? [method.classifier] : [method.tuning, 'light', 'full'];
    return wanted
      .filter((id) => id !== 'off')
      .map((id) => courseOf(choices, method.representation, id))
      .find(Boolean);
  });
  // Measured in docs/figures.md, under Tuning.
  const gainsLittle = $derived(
    course?.id === 'light' &&
      method.representation === fromRecipe(choices, 'recommended').representation,
  );

  function tick(on: boolean): void {
    method.tuning = !on ? 'off' : course?.id === 'full' ? 'full' : 'light';
  }
</script>

<label class="card row">
  <input
    type="checkbox"
    disabled={isNetwork || !course}
    bind:checked={() => isNetwork || method.tuning !== 'off', tick}
  />
  <span class="grow">
    <strong>Let the model learn from my labels too</strong>
    {#if gainsLittle}<span class="small aside">Helps this model only with many classes.</span>{/if}
    <span class="small cost">
      {#if course}
        It has a lesson every 100 labels. {lessonCost(choices, course)}
      {:else}
        This way of reading the texts has nothing to train.
      {/if}
    </span>
  </span>
</label>

<style>
  label {
    gap: 11px;
    align-items: start;
    padding: 6px 13px;
    cursor: pointer;
  }

  label:has(:disabled) {
    color: var(--muted);
    cursor: default;
  }

  input {
    margin-top: 2px;
  }

  .aside {
    float: right;
    margin-top: 2px;
  }

  .cost {
    display: block;
    clear: right;
  }
</style>
