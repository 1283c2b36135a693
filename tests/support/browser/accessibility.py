"""Accessibility checks with axe-core, which comes with the client's dev dependencies."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"

FINDINGS = """async () => {
  const root = document.documentElement;
  const chosen = root.dataset.theme;
  const findings = [];
  for (const theme of ["light", "dark"]) {
    root.dataset.theme = theme;
    // Wait for fades to end, or axe would measure the contrast of a transitional colour.
    const brief = document.getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(brief.map(({ finished }) => finished));
    // Preloading would fetch the stylesheets again, for rules that are switched off.
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    for (const { id, help, nodes } of violations) {
      for (const { impact, html, failureSummary } of nodes) {
        if (impact !== "serious" && impact !== "critical") continue;
        findings.push(`${theme}, ${impact}, ${id}: ${help}\\n  ${html}\\n  ${failureSummary}`);
      }
    }
  }
  root.dataset.theme = chosen;
  return findings;
}"""


def assert_accessible(page):
    """Fail on any serious or critical finding, light or dark. A modal hides what is behind it."""
    if not page.evaluate("() => 'axe' in window"):
        # Evaluated, since the content security policy rightly refuses an added script.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    findings = page.evaluate(FINDINGS)
    assert not findings, "\n\n".join([f"axe-core on {page.url}:", *findings])
