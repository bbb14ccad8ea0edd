<!-- Any representation: from the catalogue, by a model's name, or from this computer. -->
<script lang="ts">
  import { pickFolder, pickVectors } from '../api';
  import type { Choices, Family } from '../api';
  import { costOf } from '../method';

  let { choices, value = $bindable() }: { choices: Choices; value: string } = $props();

  const FAMILIES: [Family, string][] = [
    ['blend', 'Blends'],
    ['transformer', 'Transformers'],
    ['vectors', 'Word vectors'],
    ['counts', 'Word counts and topics'],
  ];
  const listed = $derived(choices.representations.find(({ id }) => id === value));
  /** Typing goes on in the field, even through a name that is listed. */
  let naming = $state(false);

  async function take(picked: Promise<string | null>): Promise<void> {
    [value, naming] = [(await picked) ?? value, false];
  }
</script>

<div class="field">
  <label for="representation"><strong>Representation</strong></label>
  <select id="representation" bind:value onchange={() => (naming = false)}>
    {#each FAMILIES as [family, title] (family)}
      <optgroup label={title}>
        {#each choices.representations.filter((one) => one.family === family) as one (one.id)}
          <option value={one.id}>{one.name} ({one.term})</option>
        {/each}
      </optgroup>
    {/each}
    {#if !listed}<option {value}>{value || 'A model by its name'}</option>{/if}
  </select>
  {#if naming}
    <input
      type="text"
      aria-label="The model’s name on huggingface.co"
      placeholder="owner/name, as on huggingface.co"
      bind:value
      {@attach (field) => field.focus()}
    />
  {/if}
  <span class="small">
    {#if listed}
      {listed.about} {costOf(choices, value)}
    {:else if naming}
      Any ALBERT, BERT, DistilBERT, GPT-2, ModernBERT, MPNet, RoBERTa or XLNet model. You are asked
      before it is downloaded.
    {/if}
  </span>
  <div class="row small">
    Or your own:
    <button type="button" class="link" onclick={() => ([value, naming] = ['', true])}>
      By name
    </button>
    <button
      type="button"
      class="link"
      onclick={() => take(pickFolder('Choose the folder that holds the model'))}
    >
      From a folder…
    </button>
    <button type="button" class="link" onclick={() => take(pickVectors())}>
      Word vectors from a file…
    </button>
  </div>
</div>

<style>
  .field {
    grid-column: 1 / -1;
  }

  .row {
    gap: 14px;
  }
</style>
