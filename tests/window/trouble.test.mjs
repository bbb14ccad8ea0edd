// What the person is shown when something has gone wrong: a failed save, and the log.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { labelRightly, SAMPLE, scratch, start, TOPICS, writeMessages } from './corpus.mjs';
import { binary, KEYS, until, xdotool } from './driver.mjs';

/** Puts a file where the folder of backups should be. */
function blockBackups(home) {
  const backups = join(home, '.local/tagalong/backups');
  rmSync(backups, { recursive: true, force: true });
  writeFileSync(backups, '');
}

function hasEnded(window) {
  const group = ['-g', String(window.driver.pid), '-x', 'tagalong', '--runstates', 'R,S,D'];
  return spawnSync('pgrep', group).status === 1;
}

test('quitting saves and ends the app, or first says what could not be saved', async (t) => {
  const { home, open } = scratch(t);
  const first = await open({ files: [writeMessages(home)] });
  await start(first, TOPICS);
  await labelRightly(first, 2);
  assert.ok(!hasEnded(first));
  xdotool('key', 'ctrl+q');
  await until('the app to end', () => hasEnded(first));

  const second = await open({ files: [join(home, 'Shop messages.tagalong')] });
  await second.shows('2 of 600');
  blockBackups(home);
  await labelRightly(second, 1);
  xdotool('key', 'ctrl+q');
  const title = 'could not save everything';
  const dialog = await until(title, () => xdotool('search', '--onlyvisible', '--name', title));
  await sleep(700);
  assert.ok(!hasEnded(second));
  xdotool('windowfocus', '--sync', dialog, 'key', 'Return');
  await until('the app to end', () => hasEnded(second));
});

test('a save that fails on closing is shown until it is dismissed', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  await labelRightly(window, 2);
  blockBackups(home);
  await labelRightly(window, 1);

  await window.click('Home');
  await window.shows('Carry on with');
  const failure = 'When “Shop messages” closed, something could not be saved.';
  await window.shows(failure);
  await window.audit();
  await window.click('Shop messages');
  await window.shows('3 of 600');
  await labelRightly(window, 1);
  assert.ok((await window.text()).includes(failure));
  await window.click('Dismiss');
  assert.ok(!(await window.text()).includes(failure));
});

test('the keys that reload a page do nothing, and a reload keeps the project open', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  await labelRightly(window, 2);
  const isStopped = (keys) =>
    window.run(
      `const options = { ...arguments[0], bubbles: true, cancelable: true };
       return !document.body.dispatchEvent(new KeyboardEvent('keydown', options))`,
      keys,
    );
  for (const keys of [{ key: 'F5' }, { key: 'F5', ctrlKey: true }, { key: 'r', ctrlKey: true }]) {
    assert.ok(await isStopped(keys), keys.key);
  }
  assert.ok(!(await isStopped({ key: 'c', ctrlKey: true })));

  await window.send('POST', '/refresh', {});
  await window.shows('2 of 600');
  await labelRightly(window, 1);
  await window.shows('3 of 600');
});

test('without a display the app says so', () => {
  const { status, stderr } = spawnSync(binary('tagalong'), { env: {}, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /there is no display here/);
});

test('Help shows the log, which holds no document’s text and can be copied', async (t) => {
  const { home, open } = scratch(t);
  const window = await open({ files: [writeMessages(home)] });
  await start(window, TOPICS);
  const rows = await labelRightly(window, 3);
  // The last item of the last menu.
  await sleep(1000);
  xdotool('key', '--delay', '500', 'F10', 'Left', 'Up', 'Return');
  await window.shows('safe to send');
  const value = (selector) => until(selector, () => window.value(selector));
  const log = await value('dialog textarea');
  assert.match(log, /started/);
  assert.ok(rows.every((row) => !log.includes(SAMPLE[row - 1].message.slice(0, 20))));
  assert.ok((await window.text('dialog bdi')).startsWith(home));
  await window.audit();

  await window.click('Copy');
  await window.shows('✓ Copied');
  await window.click('Done');
  await window.press('n', KEYS.control);
  await window.has('[data-note]:focus');
  xdotool('key', 'ctrl+v');
  assert.equal(await value('[data-note]'), log);
});
