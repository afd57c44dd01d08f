"""axe-core finds nothing wrong in any state of the proof page."""

import pytest

from support import ROOT

AXE = ROOT / "studio/node_modules/axe-core/axe.min.js"
FAULTS = """async () => {
  const { violations } = await axe.run();
  return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html.slice(0, 120))]);
}"""


@pytest.mark.parametrize("size", [(1440, 900), (667, 320)])
def test_axe_finds_no_fault(open_proof, sampler, size):
    page = open_proof(sampler, size=size)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []
    for target in ("page=book-2", "maze=9", "maze=2&show=solving", "maze=6&show=replay"):
        page.evaluate("target => { location.hash = target; }", target)
        page.wait_for_selector("#viewer[open]")
        assert page.evaluate(FAULTS) == [], target
