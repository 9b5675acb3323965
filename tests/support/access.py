"""What everyone needs of a screen: no axe-core violation, contrast, and nothing cut off."""

from support.packages import AXE

# axe cannot judge text on a gradient, so the felt is given its lightest colour throughout.
_PLAIN = ".dw .dw-felt { background: var(--felt) } .dw * { animation: none !important }"
# Every rule is run. `resultTypes` only saves describing each element that passes.
_AXE = """async root => (await axe.run(root, { resultTypes: ["violations"] })).violations.flatMap(
    found => found.nodes.map(node =>
        `${found.id}: ${node.html.slice(0, 150)} ${node.failureSummary}`))"""
_CUT_OFF = """root => {
  const box = root.getBoundingClientRect(), page = document.documentElement;
  const parts = [...root.querySelectorAll(":not(.dw-scrolls *, .dw-sheet *, .dw-label, svg *)")];
  const outside = parts.filter(each => {
    const { left, right, width } = each.getBoundingClientRect();
    return width && (left < box.left - 1 || right > box.right + 1);
  });
  return [...outside, ...(page.scrollWidth > page.clientWidth ? [page] : [])]
    .map(each => `cut off: ${each.outerHTML.slice(0, 150)}`);
}"""
_BARRIERS = f"""async (root, plain) => {{
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = plain;
  const found = [...await ({_AXE})(root), ...({_CUT_OFF})(root)];
  style.remove();
  return found;
}}"""


def barriers(root):
    page = root.page
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    return root.evaluate(_BARRIERS, _PLAIN)
