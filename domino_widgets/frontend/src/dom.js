// Describing elements, and updating real ones in place so that focus and transitions survive.
// A library would do this too, but would be sent again with every widget.

/**
 * @typedef {{tag: string, id: string, props: Record<string, any>, children: Spec[]}} Spec
 * @typedef {Spec | string | number | false | null | undefined | Child[]} Child
 */

/**
 * Strings always become text. Only the `html` prop is parsed, and only Python's safe HTML goes there.
 * @param {string} tag
 * @param {Record<string, any>} props
 * @param {Child[]} children
 * @returns {Spec}
 */
export function h(tag, props, ...children) {
  const id = `${tag} ${props.key ?? props.class?.split(" ")[0]}`;
  return { tag, id, props, children: children.flatMap(specsOf) };
}

/**
 * A div that has only a class.
 * @param {string} className
 * @param {Child[]} children
 */
export function div(className, ...children) {
  return h("div", { class: className }, children);
}

/**
 * A button that never submits a form that the host has put round the widget.
 * @param {Record<string, any>} props
 * @param {Child[]} children
 */
export function button(props, ...children) {
  return h("button", { type: "button", ...props }, children);
}

/** @param {string} path In a square of 20. */
export function icon(path) {
  return h("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, h("path", { d: path }));
}

/**
 * @param {Child} child
 * @returns {Spec[]}
 */
function specsOf(child) {
  if (Array.isArray(child)) return child.flatMap(specsOf);
  if (!child && child !== 0) return [];
  if (typeof child === "object") return [child];
  return [{ tag: "#text", id: "#text", props: { text: String(child) }, children: [] }];
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Give `parent` these children, reusing elements with the same tag and key.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function reconcile(parent, ...children) {
  refreshChildren(parent, children.flatMap(specsOf));
}

/**
 * @param {Element} parent
 * @param {Spec[]} specs
 */
function refreshChildren(parent, specs) {
  /** @type {any[]} */
  const spare = [];
  // Walking the siblings is quicker than reading `childNodes`.
  for (let node = parent.firstChild; node; node = node.nextSibling) spare.push(node);
  const nodes = specs.map((spec) => {
    const index = spare.findIndex((node) => node.dwSpec?.id === spec.id);
    return index < 0 ? create(spec.tag) : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const there = index ? nodes[index - 1].nextSibling : parent.firstChild;
    if (there !== node) parent.insertBefore(node, there);
    refresh(node, specs[index]);
  });
}

/** @param {string} tag */
function create(tag) {
  if (tag === "#text") return document.createTextNode("");
  if (["svg", "g", "path"].includes(tag)) {
    return document.createElementNS("http://www.w3.org/2000/svg", tag);
  }
  return document.createElement(tag);
}

/**
 * @param {any} node
 * @param {Spec} spec
 */
function refresh(node, spec) {
  if (node.dwSpec === spec) return;
  const before = node.dwSpec?.props ?? {};
  node.dwSpec = spec;
  const { props } = spec;
  for (const name in before) if (!(name in props)) setProp(node, name, undefined);
  for (const name in props) if (props[name] !== before[name]) setProp(node, name, props[name]);
  if (spec.tag !== "#text" && !("html" in props)) refreshChildren(node, spec.children);
}

/**
 * @param {any} node
 * @param {string} name
 * @param {any} value
 */
function setProp(node, name, value) {
  if (name === "key") return;
  if (name === "text") node.data = value;
  else if (name === "html") node.innerHTML = value ?? "";
  else if (name.startsWith("on")) node[name] = value;
  else if (value === false || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
}

/**
 * The first match of the first selector that has one.
 * @param {ParentNode} parent
 * @param {string[]} selectors
 */
export function first(parent, ...selectors) {
  return selectors.flatMap((selector) => all(parent, selector))[0];
}

/**
 * @param {Element} element
 * @returns {[number, number]}
 */
export function centreOf(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/**
 * One of Python's phrases with its {braces} filled in.
 * @param {string} phrase
 * @param {Record<string, unknown>} values
 */
export function say(phrase, values) {
  return phrase.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}
