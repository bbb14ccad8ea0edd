<!-- A label: each of its classes, by name and colour. -->
<script lang="ts">
  import type { ClassId, ClassView } from '../api';
  import { t } from '../i18n';
  import { classesOf, tint } from './labels';
  import { shortName } from './shortNames';
  import type { Room } from './shortNames';

  interface Props {
    classes: ClassView[];
    label: ClassId[];
    room?: Room;
  }

  const { classes, label, room = 'lines' }: Props = $props();
  const own = $derived(classesOf(classes, label));
</script>

{#each own as { name, colour } (name)}
  <bdi class="clip" title={name} style:--class={tint(colour)}>{shortName(classes, name, room)}</bdi>
{:else}
  <bdi style:--class="var(--muted)">{t('common-none-of-these')}</bdi>
{/each}

<style>
  bdi {
    display: inline-block;
    max-width: 100%;
    margin: 1px 4px 1px 0;
    padding: 1px 9px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--class) 22%, var(--surface));
    color: var(--text);
    font-size: 13px;
    font-weight: 540;
    vertical-align: middle;
  }
</style>
