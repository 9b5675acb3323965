// What a server does for JupyterLab, and the browser must do for JupyterLite.

const VIEW = "application/vnd.jupyter.widget-view+json";

/** A reload ends every kernel, after which a saved widget would show only an error. */
export function keepPictures(contents) {
  const save = contents.save.bind(contents);
  contents.save = (path, model) => {
    if (model?.type !== "notebook") return save(path, model);
    const copy = JSON.parse(JSON.stringify(model));
    for (const output of copy.content?.cells?.flatMap((cell) => cell.outputs ?? []) ?? []) {
      if (output.metadata?.["domino-widgets"]) delete output.data[VIEW];
    }
    return save(path, copy);
  };
}

/** As upgrade.py does, for the copies of an earlier site's notebooks that this browser has saved. */
export async function upgradeFolder(contents, released) {
  const { content: files } = await contents.get("", { content: true });
  for (const { name } of files.filter((file) => Object.hasOwn(released, file.name))) {
    const [newName, digests] = released[name];
    const { content } = await contents.get(name, { content: true });
    const changed = !digests.includes(await digest(content));
    if (changed && name === newName) continue;
    if (changed) await contents.save(newName, { type: "notebook", format: "json", content });
    await contents.delete(name);
  }
}

async function digest({ cells }) {
  const sources = cells.map((cell) => [cell.source].flat().join("")).filter((text) => text.trim());
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(sources.join("\0")));
  return [...new Uint8Array(hash, 0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
