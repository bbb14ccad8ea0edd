<!-- Whether the model itself learns from the labels: one tick, with what it costs here. -->
<script lang="ts">
  import type { Choices, Method } from '../../api';
  import { t } from '../../i18n';
  import { networkOf, trainingCost, trainingOf } from './method';

  let { choices, method = $bindable() }: { choices: Choices; method: Method } = $props();

  const isNetwork = $derived(!!networkOf(choices, method.classifier));
  const training = $derived.by(() => {
    const wanted = isNetwork ? [method.classifier] : [method.tuning, 'light', 'full'];
    return wanted
      .filter((id) => id !== 'off')
      .map((id) => trainingOf(choices, method.representation, id))
      .find(Boolean);
  });

  function tick(on: boolean): void {
    method.tuning = !on ? 'off' : training?.id === 'full' ? 'full' : 'light';
  }
</script>

<label class="card row">
  <input
    type="checkbox"
    disabled={isNetwork || !training}
    bind:checked={() => isNetwork || method.tuning !== 'off', tick}
  />
  <span class="grow">
    <strong>{t('picker-tuning-tick')}</strong>
    {#if training?.gainsLittle}<span class="small aside">
        {t('picker-tuning-gains-little')}
      </span>{/if}
    <span class="small cost">
      {#if training}
        {t('picker-training-interval', { labels: choices.trainEvery })} {trainingCost(training)}
      {:else}
        {t('picker-nothing-to-train')}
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
