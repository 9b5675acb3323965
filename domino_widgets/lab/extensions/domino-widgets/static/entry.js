// A JupyterLab extension that needs no bundler. extension.py makes its settings.
{
  // A picture's banner tells of running its cell, so it is cut off while that is seen to.
  const STYLES = `
    .dw-folded .jp-Cell-inputWrapper { display: none }
    .dw-folded :is(.jp-Collapser, .jp-OutputArea-promptOverlay, .jp-OutputPrompt) {
      visibility: hidden; height: 0; padding-block: 0 }
    .dw-starting .jp-RenderedHTML { container-type: inline-size }
    .dw-starting .jp-RenderedHTML::before {
      content: var(--dw-starting); font-weight: bold; animation: dw-slow 30s step-end forwards }
    @keyframes dw-slow { to { content: var(--dw-slow) } }
    .dw-starting .jp-RenderedHTML > p:first-child { display: none }
    .dw-starting .jp-RenderedHTML > img {
      --banner: min(64px, 9cqw); display: block; margin-top: calc(8px - var(--banner));
      clip-path: inset(var(--banner) 0 0 round 14px) }
    [data-jp-item-name="startPage"] svg { margin-right: 4px }`;
  // Or a file in the folder that is named as a package would be imported in its place.
  const PACKAGES_FIRST = `__import__("sys").path.sort(
    key=lambda folder: folder in ("", __import__("os").getcwd()))`;

  const config = JSON.parse(document.getElementById("jupyter-config-data").text);
  const { home, words, styles, live, lite } = config.dominoWidgets;
  const codeOf = (cell) => cell.model.sharedModel.getSource();
  const script = document.currentScript.src;
  let shared;

  /** One of JupyterLab's own packages, which it shares with its extensions. */
  async function load(name) {
    return (await Object.values(shared[name])[0].get())();
  }

  /** The notebook that the learner was last in, and their last cell in each. */
  async function loadPlaces({ workspaces }) {
    const id = `dominoes-${home}`;
    const data = { cells: {}, ...(await workspaces.fetch(id).catch(() => null))?.data };
    return {
      data,
      note(path, cell = data.cells[path]) {
        if (data.path === path && data.cells[path] === cell) return;
        [data.path, data.cells[path]] = [path, cell];
        workspaces.save(id, { data, metadata: { id } }).catch(console.warn);
      },
    };
  }

  /** A shipped notebook, as this learner has it. */
  class LiveNotebook {
    waiting = new Set();
    showsCode = false;
    runs = 0;

    constructor(panel) {
      this.panel = panel;
      this.live = live[panel.context.path];
      this.saved = this.text();
      panel.context.saveState.connect((_, state) => {
        if (state === "completed") this.saved = this.text();
      });
      panel.model.contentChanged.connect(() => this.paint());
      panel.sessionContext.kernelChanged.connect(() => this.run());
      panel.sessionContext.statusChanged.connect((_, status) => {
        if (status.endsWith("restarting")) this.run(true);
      });
      this.run();
    }

    text() {
      return JSON.stringify(this.panel.content.widgets.map(codeOf));
    }

    cellWith(code) {
      const { widgets: cells } = this.panel.content;
      return cells.find((cell) => cell.model.type === "code" && codeOf(cell) === code);
    }

    foldable() {
      return this.live.flatMap(({ code, bare }) => (bare && this.cellWith(code)) || []);
    }

    paint() {
      if (this.panel.isDisposed) return;
      const foldable = this.noKernel ? [] : this.foldable();
      for (const cell of this.panel.content.widgets) {
        cell.toggleClass("dw-folded", foldable.includes(cell) && !this.showsCode);
        cell.toggleClass("dw-starting", foldable.includes(cell) && this.waiting.has(codeOf(cell)));
      }
    }

    /** Variables are set only in a new kernel, or ours would replace the learner's own. */
    async run(restarted = false) {
      const { sessionContext, model } = this.panel;
      const run = ++this.runs;
      [this.waiting, this.noKernel] = [new Set(this.live.map((cell) => cell.code)), false];
      this.paint();
      const { CodeCell } = await load("@jupyterlab/cells");
      await sessionContext.ready;
      const kernel = sessionContext.session?.kernel;
      try {
        if (!kernel || run !== this.runs) return;
        const request = { code: PACKAGES_FIRST, silent: true, store_history: false };
        const { content } = await kernel.requestExecute(request).done;
        let onlyBare = restarted || content.execution_count > 0;
        // One at a time, so that clicks are answered meanwhile. The learner may be typing too.
        for (const { code, bare } of this.live) {
          if (run !== this.runs) return;
          const cell = this.cellWith(code);
          onlyBare ||= !cell;
          this.waiting.delete(code);
          if (cell && (bare || !onlyBare)) await CodeCell.execute(cell, sessionContext);
          // Our own outputs are no reason to ask "Save your work?".
          if (this.text() === this.saved) model.dirty = false;
          this.paint();
        }
      } catch (error) {
        // The kernel has gone, or the notebook was closed.
        console.warn(error);
      } finally {
        if (run === this.runs) {
          this.waiting.clear();
          this.noKernel = !kernel;
          this.paint();
        }
      }
    }

    /** Pictures above it change height as they come alive, so hold on until the learner acts. */
    keepInView(id) {
      const { content, node } = this.panel;
      const cell = content.widgets.find((each) => each.model.id === id) ?? this.foldable()[0];
      if (!cell) return;
      content.activeCellIndex = content.widgets.indexOf(cell);
      const resizing = new ResizeObserver(() => cell.node.scrollIntoView({ block: "nearest" }));
      for (const each of content.widgets) resizing.observe(each.node);
      for (const type of ["pointerdown", "wheel", "keydown"]) {
        node.addEventListener(type, () => resizing.disconnect(), { capture: true, once: true });
      }
    }
  }

  async function addButtons(app, notebook) {
    const { ToolbarButton, homeIcon } = await load("@jupyterlab/ui-components");
    const { toolbar } = notebook.panel;
    const add = (name, options) => {
      const button = new ToolbarButton({ label: words[name], ...options });
      toolbar.insertItem(0, name, button);
      return button;
    };
    if (notebook.foldable().length) {
      const button = add("showCode", {
        pressed: false,
        onClick() {
          button.pressed = notebook.showsCode = !notebook.showsCode;
          notebook.paint();
        },
      });
    }
    async function toPath() {
      // A lesson may be open above the path of games.
      (await open(app, home))?.node.querySelector(".dw-contents")?.scrollIntoView();
    }
    if (live[home]) add("startPage", { icon: homeIcon, onClick: toPath });
  }

  function open(app, path) {
    return app.commands.execute("docmanager:open", { path });
  }

  /** Open the first that exists, in place of the launcher. */
  async function openOneOf(app, paths) {
    for (const path of paths) {
      if (await app.serviceManager.contents.get(path, { content: false }).catch(() => null)) {
        await open(app, path);
        for (const tab of app.shell.widgets("main")) if (tab.id.startsWith("launcher")) tab.close();
        return;
      }
    }
  }

  /** Bring each shipped notebook to life when it is first looked at. */
  function watchNotebooks(app, places) {
    const seen = new WeakSet();
    let listHidden = false;
    async function look() {
      const panel = app.shell.currentWidget;
      const path = panel?.context?.path;
      if (!path || !panel.sessionContext) return;
      places.note(path);
      if (seen.has(panel) || !Object.hasOwn(live, path)) return;
      seen.add(panel);
      if (!listHidden) app.shell.collapseLeft();
      listHidden = true;
      await panel.context.ready;
      const notebook = new LiveNotebook(panel);
      notebook.keepInView(places.data.cells[path]);
      addButtons(app, notebook);
      function noteCell({ target }) {
        const cell = panel.content.widgets.find((each) => each.node.contains(target));
        if (cell) places.note(path, cell.model.id);
      }
      for (const type of ["pointerdown", "keydown"]) {
        panel.node.addEventListener(type, noteCell, { capture: true });
      }
    }
    app.shell.currentChanged.connect(look);
    look();
  }

  async function begin(app, places) {
    const asked = config.treePath || new URLSearchParams(location.search).has("path");
    await app.restored;
    // A JupyterLite site has other apps too, each for one document.
    const hasTabs = !lite || /\/lab\/(index\.html)?$/.test(location.pathname);
    if (hasTabs && !asked) await openOneOf(app, [places.data.path ?? home, home]);
    watchNotebooks(app, places);
  }

  /** JupyterLab reopens no notebook until this is done. */
  async function prepareLite({ contents }, places) {
    const { keepPictures, upgradeFolder } = await import(new URL("lite.js", script));
    keepPictures(contents);
    // Asks the browser not to discard the learner's files when its disk runs low.
    navigator.storage?.persist?.();
    if (!places.data.path) await upgradeFolder(contents, lite.released).catch(console.warn);
  }

  const plugin = {
    id: "domino-widgets:notebooks",
    autoStart: true,
    async activate(app) {
      const textContent = STYLES + styles;
      document.head.append(Object.assign(document.createElement("style"), { textContent }));
      for (const name of ["starting", "slow"]) {
        document.body.style.setProperty(`--dw-${name}`, JSON.stringify(words[name]));
      }
      const places = await loadPlaces(app.serviceManager);
      if (lite) await prepareLite(app.serviceManager, places);
      begin(app, places);
    },
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["domino-widgets"] = {
    init(scope) {
      shared = scope;
    },
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
}
