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


def barriers(root):
    page = root.page
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    style = page.add_style_tag(content=_PLAIN)
    found = root.evaluate(_AXE) + root.evaluate(_CUT_OFF)
    style.evaluate("style => style.remove()")
    return found
