<!-- Whether the model itself learns from the labels: one tick, with what it costs here. -->
<script lang="ts">
  import type { Choices, Method } from '../api';
  import { courseOf, lessonCost, networkOf } from '../method';

  let { choices, method = $bindable() }: { choices: Choices; method: Method } = $props();

  const isNetwork = $derived(!!networkOf(choices, method.classifier));
  const course = $derived.by(() => {
    const wanted = isNetwork ? [method.classifier] : [method.tuning, 'light', 'full'];
    return wanted
      .filter((id) => id !== 'off')
      .map((id) => courseOf(choices, method.representation, id))
      .find(Boolean);
  });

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
  <span>
    <strong>Let the model learn from my labels too</strong>
    <span class="small">
      {#if course}
        It has a lesson every 100 labels, in the background. {lessonCost(choices, course)}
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

  .small {
    display: block;
  }
</style>
