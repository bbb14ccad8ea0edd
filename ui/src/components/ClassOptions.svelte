<!-- The classes, as the options of a <select>. -->
<script lang="ts">
  import type { ClassId, ClassView } from '../api';
  import { shortName } from './shortNames';
  import type { Room } from './shortNames';

  interface Props {
    classes: ClassView[];
    room: Room;
    except?: ClassId[];
  }

  const { classes, room, except = [] }: Props = $props();
</script>

{#each classes.filter(({ id }) => !except.includes(id)) as { id, name } (id)}
  <option value={id} title={name}>{shortName(classes, name, room)}</option>
{/each}
