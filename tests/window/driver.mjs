// Drives the real window: the page through WebKitWebDriver, the system's dialogs through xdotool.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PROGRAMS =
  process.env.TAGALONG_PROGRAMS ?? resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'release');
const AXE = new URL('../../ui/node_modules/axe-core/axe.min.js', import.meta.url);

/** GTK's: clicks that come sooner than this, on one spot, are a double click. */
const DOUBLE_CLICK_MS = 400;

export const binary = (name) => join(PROGRAMS, name);
export const KEYS = {
  tab: '\uE004',
  enter: '\uE007',
  shift: '\uE008',
  control: '\uE009',
  escape: '\uE00C',
  end: '\uE010',
  up: '\uE013',
  right: '\uE014',
  down: '\uE015',
  f1: '\uE031',
};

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

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const xdotool = (...words) =>
  execFileSync('xdotool', words, { stdio: 'pipe' }).toString().trim();

export class Window {
  /** `home` takes the place of the person's own folders. Nothing answers at the model hub.
   * Without a `mouse`, everything is reached and pressed by keyboard. */
  static async open(
    home,
    { files = [], dark = false, size = [1024, 700], env = {}, mouse = true } = {},
  ) {
    const [window, port] = [new Window(), await freePort()];
    window.mouse = mouse;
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
        // The tests expect English figures, whatever the machine's own locale.
        LC_ALL: 'C.UTF-8',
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

  value(selector) {
    return this.run('return document.querySelector(arguments[0])?.value', selector);
  }

  has(selector, seconds) {
    const probe = () => this.run('return !!document.querySelector(arguments[0])', selector);
    return until(selector, probe, seconds);
  }

  /** Sends a request as the page would, to learn the project's state without trusting the page. */
  async ask(request) {
    const script = `const [request, done] = arguments;
      window.__TAURI_INTERNALS__.invoke('request', { request }).then(done);`;
    const { Ok, Err } = await this.send('POST', '/execute/async', { script, args: [request] });
    if (Err) throw new Error(JSON.stringify(Err));
    return Ok;
  }

  /** In the topmost dialog if one is open: the button, label or summary whose text starts with
   * these words, or for `{ css }` the first element that matches. It is scrolled into sight. */
  find(control) {
    const script = `const [control] = arguments;
      const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const fits = ({ textContent }) => textContent.replace(/\\s+/g, ' ').trim().startsWith(control);
      const found = control.css
        ? within.querySelector(control.css)
        : [...within.querySelectorAll('button:enabled, label, summary')].find(fits);
      if (arguments[1]) found?.scrollIntoView({ block: 'nearest' });
      return found;`;
    return until(control.css ?? control, () => this.run(script, control, this.mouse));
  }

  /** Clicks with the system's own pointer. WebDriver's clicks never count as a double click. */
  async point(control, times = 1) {
    const script = `const { x, y, width, height } = arguments[0].getBoundingClientRect();
      return [x + width / 2, y + height / 2 - innerHeight];`;
    const [x, fromBottom] = await this.run(script, await this.find(control));
    // The menu bar is above the page.
    const [, height] = /HEIGHT=(\d+)/.exec(xdotool('getwindowgeometry', '--shell', this.id));
    const place = [x, Number(height) + fromBottom].map((pixels) => `${Math.round(pixels)}`);
    // Slow enough that what the first click brings is there for the second.
    const clicks = ['click', '--repeat', `${times}`, '--delay', `${DOUBLE_CLICK_MS - 150}`, '1'];
    xdotool('mousemove', '--window', this.id, ...place, ...clicks);
    await sleep(DOUBLE_CLICK_MS);
  }

  doubleClick(control) {
    return this.point(control, 2);
  }

  /** Holds keys, as xdotool names them, until the system has repeated them many times. */
  async hold(keys) {
    xdotool('keydown', keys);
    await sleep(1200);
    xdotool('keyup', keys);
    await sleep(300);
  }

  async click(control) {
    const found = await this.find(control);
    if (this.mouse) return this.send('POST', `/element/${Object.values(found)[0]}/click`, {});
    const type = await this.reach(found);
    if (type !== 'radio') await this.press(type === 'checkbox' ? ' ' : KEYS.enter);
  }

  /** Goes to a screen that is behind the More button. */
  async more(screen) {
    await this.click({ css: '[data-more]' });
    await this.click({ css: `[data-more] + * [data-entry="${screen}"]` });
  }

  /** Presses Tab, and among radio buttons the arrows, until a control has the focus. */
  async reach(control) {
    const where = `const given = arguments[0];
      const element = typeof given === 'string' ? document.querySelector(given) : given;
      const [wanted, has] = [element.control ?? element, document.activeElement];
      if (has === wanted) return wanted.type ?? 'other';
      return has.type === 'radio' && has.name === wanted.name ? 'beside' : null;`;
    for (let presses = 0; presses < 80; presses++) {
      const found = await this.run(where, control);
      if (found && found !== 'beside') return found;
      await this.press(found ? KEYS.down : KEYS.tab);
    }
    throw new Error('The keyboard does not reach it');
  }

  paste(text) {
    const script = `const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', arguments[0]);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(event);`;
    return this.run(script, text);
  }

  /** Fails if axe finds a serious fault on what is showing, in either theme. */
  async audit() {
    if (!(await this.run('return !!window.axe'))) await this.run(readFileSync(AXE, 'utf8'));
    const script = `const [root, done] = [document.documentElement.dataset, arguments[0]];
      (async (before, faults) => {
        for (root.theme of ['light', 'dark']) {
          const { violations, passes } = await axe.run();
          if (!passes.some(({ id }) => id === 'color-contrast')) faults.push('no contrast was judged');
          for (const { id, impact, nodes } of violations) {
            if (['serious', 'critical'].includes(impact)) {
              faults.push([root.theme, id, nodes[0].html, nodes[0].failureSummary].join(' '));
            }
          }
        }
        root.theme = before;
        return faults;
      })(root.theme, []).then(done, (error) => done([String(error)]));`;
    const faults = await this.send('POST', '/execute/async', { script, args: [] });
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }

  async select(selector, value) {
    await this.has(selector);
    if (!this.mouse) {
      await this.reach(selector);
      const steps = `const { options, selectedIndex } = document.activeElement;
        return [...options].findIndex((option) => option.value === arguments[0]) - selectedIndex;`;
      const by = await this.run(steps, value);
      return this.press((by < 0 ? KEYS.up : KEYS.down).repeat(Math.abs(by)));
    }
    const script = `const field = document.querySelector(arguments[0]);
      field.selectedIndex = [...field.options].findIndex((option) => option.value === arguments[1]);
      field.dispatchEvent(new Event('change', { bubbles: true }));`;
    await this.run(script, selector, value);
  }

  /** Types each character in turn, with the `held` keys down throughout. */
  press(keys, held = '') {
    const stroke = (value, within = []) => [
      { type: 'keyDown', value },
      ...within,
      { type: 'keyUp', value },
    ];
    const strokes = [...keys].flatMap((key) => stroke(key));
    const actions = [...held].reduce((within, key) => stroke(key, within), strokes);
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
