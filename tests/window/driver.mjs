// Drives the real window: the page through WebKitWebDriver, the system's dialogs through xdotool.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const binary = (name) => resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'release', name);
export const KEYS = { enter: '\uE007', right: '\uE014', down: '\uE015', control: '\uE009' };

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(what, probe, seconds = 60) {
  const deadline = Date.now() + 1000 * seconds;
  let failure;
  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      failure = error;
    }
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const xdotool = (...words) => execFileSync('xdotool', words, { stdio: 'pipe' }).toString().trim();

export class Window {
  /** `home` takes the place of the person's own folders. Nothing answers at the model hub. */
  static async open(home, { files = [], dark = false, size = [1024, 700], env = {} } = {}) {
    const [window, port] = [new Window(), await freePort()];
    window.url = `http://127.0.0.1:${port}`;
    window.driver = spawn('WebKitWebDriver', [`--port=${port}`], {
      stdio: 'ignore',
      detached: true,
      env: {
        ...process.env,
        HOME: home,
        XDG_CONFIG_HOME: join(home, '.config'),
        XDG_CACHE_HOME: join(home, '.cache'),
        XDG_DATA_HOME: join(home, '.local'),
        TAGALONG_CACHE: join(home, '.cache'),
        HF_HUB_CACHE: join(home, '.models'),
        HF_ENDPOINT: `http://127.0.0.1:${await freePort()}`,
        GTK_THEME: dark ? 'Adwaita:dark' : 'Adwaita',
        NO_AT_BRIDGE: '1',
        TAURI_WEBVIEW_AUTOMATION: 'true',
        ...env,
      },
    });
    try {
      await until('the driver', () => window.send('GET', '/status'));
      const options = { binary: binary('tagalong'), args: files };
      const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options } };
      window.url += `/session/${(await window.send('POST', '/session', { capabilities })).sessionId}`;
      window.id = await until('the window', () =>
        xdotool('search', '--onlyvisible', '--name', '^Tagalong$'),
      );
      xdotool(
        'windowsize',
        window.id,
        ...size.map(String),
        'windowfocus',
        window.id,
        'mousemove',
        '1919',
        '1199',
      );
      await until('the page', () =>
        window.run(`return innerWidth === ${size[0]} && !!document.querySelector('main')`),
      );
    } catch (error) {
      await window.kill();
      throw error;
    }
    return window;
  }

  async send(method, path, body) {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.send('POST', '/execute/sync', { script, args });
  }

  text(selector = 'body') {
    return this.run('return document.querySelector(arguments[0])?.innerText', selector);
  }

  attribute(selector, name) {
    return this.run(
      'return document.querySelector(arguments[0])?.getAttribute(arguments[1])',
      selector,
      name,
    );
  }

  shows(words) {
    return until(`“${words}”`, async () => (await this.text()).includes(words));
  }

  has(selector, seconds) {
    const probe = () => this.run('return !!document.querySelector(arguments[0])', selector);
    return until(selector, probe, seconds);
  }

  /** Clicks the button, label or summary whose text starts with these words. */
  async click(words) {
    const kinds = 'self::button[not(@disabled)] or self::label or self::summary';
    const value = `(//dialog[@open] | //body[not(//dialog[@open])])//*[${kinds}][starts-with(normalize-space(), "${words}")]`;
    const found = await until(words, () =>
      this.send('POST', '/element', { using: 'xpath', value }),
    );
    await this.send('POST', `/element/${Object.values(found)[0]}/click`, {});
  }

  async select(selector, value) {
    await this.has(selector);
    const script = `const field = document.querySelector(arguments[0]);
      field.selectedIndex = [...field.options].findIndex((option) => option.value === arguments[1]);
      field.dispatchEvent(new Event('change', { bubbles: true }));`;
    await this.run(script, selector, value);
  }

  /** Types each character in turn, with `held` down throughout. */
  press(keys, held) {
    const stroke = (value, within = []) => [
      { type: 'keyDown', value },
      ...within,
      { type: 'keyUp', value },
    ];
    const strokes = [...keys].flatMap((key) => stroke(key));
    const actions = held ? stroke(held, strokes) : strokes;
    return this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  /** Gives a path to the system's file dialog that has this title. */
  async answerDialog(title, path) {
    const find = () => xdotool('search', '--onlyvisible', '--name', title);
    const dialog = await until(title, find);
    await sleep(700);
    xdotool('windowfocus', '--sync', dialog, 'key', 'ctrl+l', 'ctrl+a');
    xdotool('type', '--delay', '10', path);
    await until('the dialog to close', async () => {
      await sleep(600);
      try {
        find();
      } catch {
        return true;
      }
      xdotool('key', 'Return');
    });
    xdotool('windowfocus', this.id);
  }

  /** The row on the Label screen. */
  async row() {
    return Number(await until('a document', () => this.attribute('article', 'data-row')));
  }

  /** Presses keys, and waits for another document or for none. */
  async decide(keys, held) {
    const row = await this.attribute('article', 'data-row');
    await this.press(keys, held);
    await until(
      'the next document',
      async () => (await this.attribute('article', 'data-row')) !== row,
    );
  }

  settled() {
    return this.has('aside[data-settled="true"]');
  }

  async screenshot(path) {
    mkdirSync(dirname(path), { recursive: true });
    await sleep(3000);
    writeFileSync(path, await this.send('GET', '/screenshot'), 'base64');
  }

  /** Ends the app as a crash would, with no chance to save. */
  async kill() {
    if (this.driver.exitCode !== null || this.driver.signalCode !== null) return;
    process.kill(-this.driver.pid, 'SIGKILL');
    await once(this.driver, 'exit');
    await sleep(200);
  }
}
