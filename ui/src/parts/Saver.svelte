<!-- Saves a figure as SVG or PNG, and what else the screen offers, and says where it went. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { ask, pickDestination } from '../api';
  import type { ProjectView, Request } from '../api';
  import { app } from '../state.svelte';
  import { besideProject, fileName } from '../words';

  type Save = (
    what: string,
    extension: string,
    request: (path: string) => Request | Promise<Request>,
  ) => Promise<void>;

  interface Props {
    project: ProjectView;
    /** What the figure is called, in lower case. */
    name: string;
    svg: () => Promise<string>;
    children: Snippet<[Save]>;
  }

  const { project, name, svg, children }: Props = $props();

  /** Sharp enough for print. */
  const PNG_SCALE = 3;
  let saved = $state<string | null>(null);

  const save: Save = async (what, extension, request) => {
    const suggested = besideProject(project.path, `${what}.${extension}`);
    const kind = { name: extension.toUpperCase(), extension };
    const chosen = await pickDestination(`Save the ${what} as`, suggested, kind);
    if (!chosen) return;
    const done = await app.attempt(async () => ask(await request(chosen), 'done'));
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
    if (!blob) throw new Error('The picture could not be drawn. Save it as SVG instead.');
    return blob;
  }

  function savePicture(extension: string): Promise<void> {
    return save(name, extension, async (path) => {
      const picture = extension === 'png' ? await png(await svg()) : new Blob([await svg()]);
      return { type: 'savePicture', path, bytes: [...new Uint8Array(await picture.arrayBuffer())] };
    });
  }
</script>

<div class="row grow">
  <p class="grow clip" role="status" title={saved}>
    {#if saved}✓ Saved <bdi>{fileName(saved)}</bdi>{/if}
  </p>
  <span class="small name">{name} as</span>
  <button class="link" onclick={() => savePicture('svg')}>SVG</button>
  <button class="link" onclick={() => savePicture('png')}>PNG</button>
  {@render children(save)}
</div>

<style>
  p {
    color: var(--accent);
    font-size: 13px;
    text-align: right;
  }

  .name::first-letter {
    text-transform: uppercase;
  }
</style>
