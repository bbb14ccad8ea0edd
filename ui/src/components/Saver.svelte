<!-- Saves a figure as SVG or PNG, and what else the screen offers, and says where it went. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { ask, attempt } from '../api';
  import type { Request } from '../api';
  import { t } from '../i18n';
  import { fileName, kindOf, pickDestination } from './files';

  /** The dialog's title, and the path that it suggests. */
  type Wording = { title: string; suggested: string };
  type Save = (
    wording: Wording,
    extension: string,
    request: (path: string) => Request | Promise<Request>,
  ) => Promise<void>;

  interface Props {
    /** What stands before the kinds of file. */
    label: string;
    figure: Wording;
    svg: () => Promise<string>;
    children: Snippet<[Save]>;
  }

  const { label, figure, svg, children }: Props = $props();

  /** Sharp enough for print. */
  const PNG_SCALE = 3;
  let saved = $state<string | null>(null);

  const save: Save = async ({ title, suggested }, extension, request) => {
    const chosen = await pickDestination(title, suggested, kindOf(extension));
    if (!chosen) return;
    const done = await attempt(async () => ask(await request(chosen)));
    saved = done ? chosen : null;
  };

  async function png(svg: string): Promise<Blob> {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error(t('common-picture-failed'));
    return blob;
  }

  function savePicture(extension: string): Promise<void> {
    return save(figure, extension, async (path) => {
      const picture = extension === 'png' ? await png(await svg()) : new Blob([await svg()]);
      return { type: 'savePicture', path, bytes: [...new Uint8Array(await picture.arrayBuffer())] };
    });
  }
</script>

<div class="row grow">
  <p class="grow clip" role="status" title={saved}>
    {#if saved}{t('common-saved', { file: fileName(saved) })}{/if}
  </p>
  <span class="small">{label}</span>
  <button class="link" onclick={() => savePicture('svg')}>{t('common-svg')}</button>
  <button class="link" onclick={() => savePicture('png')}>{t('common-png')}</button>
  {@render children(save)}
</div>

<style>
  p {
    color: var(--accent);
    font-size: 13px;
    text-align: right;
  }
</style>
